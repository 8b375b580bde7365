package io.pigjson.internal.column;

import io.pigjson.internal.text.ByteBuilder;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.message.ArrowFieldNode;

/**
 * An Arrow record batch in one off-heap allocation, ready to be loaded into vectors.
 *
 * <p>It stands in for Arrow's {@code VectorLoader}, which needs a {@code Schema}: that class sets
 * up a Jackson mapper as it loads, a cost that every Pig task would pay.
 */
public final class Batch implements AutoCloseable {
  private final int rows;
  private final ArrowBuf body;
  private final List<ArrowFieldNode> nodes = new ArrayList<>();
  private final List<List<ArrowBuf>> buffers = new ArrayList<>();
  private long used;

  /** Copies columns that each have {@code rows} values. */
  public Batch(List<Column> columns, int rows, BufferAllocator allocator) {
    this.rows = rows;
    long size = 0;
    for (Column column : columns) {
      size += byteSize(column);
    }
    body = allocator.buffer(size);
    columns.forEach(this::add);
  }

  private static long byteSize(Column column) {
    long size = aligned(bitmapSize(column.size()));
    size += aligned(column.offsets.size()) + aligned(column.data.size());
    for (Column child : column.children) {
      size += byteSize(child);
    }
    return size;
  }

  private static int bitmapSize(int rows) {
    return (rows + 7) >>> 3;
  }

  private static long aligned(long size) {
    return (size + 7) & ~7L;
  }

  private void add(Column column) {
    List<ArrowBuf> own = new ArrayList<>(3);
    own.add(put(column.validity(column.size()), bitmapSize(column.size())));
    if (column.offsetBytes > 0) {
      own.add(put(column.offsets.bytes(), column.offsets.size()));
    }
    if (column.hasData) {
      own.add(put(column.data.bytes(), column.data.size()));
    }
    nodes.add(new ArrowFieldNode(column.size(), column.nullCount()));
    buffers.add(own);
    for (Column child : column.children) {
      add(child);
    }
  }

  private ArrowBuf put(byte[] bytes, int length) {
    ArrowBuf slice = body.slice(used, length);
    slice.setBytes(0, bytes, 0, length);
    used += aligned(length);
    return slice;
  }

  public int rows() {
    return rows;
  }

  /** Makes vectors of the columns' types hold this batch. They share its memory, and keep it. */
  public void loadInto(List<FieldVector> vectors) {
    load(vectors, nodes.iterator(), buffers.iterator());
  }

  /** Makes a root of the columns' types hold this batch. */
  public void loadInto(VectorSchemaRoot root) {
    loadInto(root.getFieldVectors());
    root.setRowCount(rows);
  }

  private static void load(
      List<FieldVector> vectors, Iterator<ArrowFieldNode> nodes, Iterator<List<ArrowBuf>> buffers) {
    for (FieldVector vector : vectors) {
      vector.loadFieldBuffers(nodes.next(), buffers.next());
      load(vector.getChildrenFromFields(), nodes, buffers);
    }
  }

  /** Copies a vector into a column of its type, from which values are cheap to read. */
  public static void copy(FieldVector vector, Column column) {
    int rows = vector.getValueCount();
    column.setFilled(rows, rows > 0 && vector.getNullCount() > 0);
    if (rows == 0) {
      return;
    }
    vector.getValidityBuffer().getBytes(0, column.validity(rows), 0, bitmapSize(rows));
    int dataSize = (int) (((long) rows * column.valueBits + 7) >> 3);
    if (column.offsetBytes > 0) {
      copy(vector.getOffsetBuffer(), (rows + 1) * column.offsetBytes, column.offsets);
      dataSize = column.start(rows);
    }
    if (column.hasData) {
      copy(vector.getDataBuffer(), dataSize, column.data);
    }
    if (column.children.length > 0) {
      Iterator<FieldVector> children = vector.getChildrenFromFields().iterator();
      for (Column child : column.children) {
        copy(children.next(), child);
      }
    }
  }

  private static void copy(ArrowBuf buffer, int size, ByteBuilder target) {
    target.setSize(0);
    buffer.getBytes(0, target.reserve(size), 0, size);
    target.setSize(size);
  }

  @Override
  public void close() {
    body.close();
  }
}
