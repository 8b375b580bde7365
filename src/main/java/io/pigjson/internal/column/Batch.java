package io.pigjson.internal.column;

import io.pigjson.internal.text.Words;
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
    List<Column> all = new ArrayList<>();
    columns.forEach(column -> flatten(column, all));
    long size = 0;
    for (Column column : all) {
      size +=
          aligned(bitmapSize(column.rows()))
              + aligned(offsetsSize(column))
              + aligned(column.size());
    }
    body = allocator.buffer(size);
    all.forEach(this::add);
  }

  /** Lists a column and all below it, in the order of Arrow's field nodes. */
  private static void flatten(Column column, List<Column> all) {
    all.add(column);
    for (Column child : column.children) {
      flatten(child, all);
    }
  }

  private static int bitmapSize(int rows) {
    return (rows + 7) >>> 3;
  }

  private static long offsetsSize(Column column) {
    return (column.rows() + 1L) * column.offsetBytes;
  }

  private static long aligned(long size) {
    return (size + 7) & ~7L;
  }

  private void add(Column column) {
    List<ArrowBuf> own = new ArrayList<>(3);
    own.add(put(column.validity(column.rows()), bitmapSize(column.rows())));
    if (column.offsetBytes > 0) {
      own.add(putOffsets(column));
    }
    if (column.hasData) {
      own.add(put(column.bytes(), column.size()));
    }
    nodes.add(new ArrowFieldNode(column.rows(), column.nullCount()));
    buffers.add(own);
  }

  private ArrowBuf take(long length) {
    ArrowBuf slice = body.slice(used, length);
    used += aligned(length);
    return slice;
  }

  private ArrowBuf put(byte[] bytes, int length) {
    ArrowBuf slice = take(length);
    slice.setBytes(0, bytes, 0, length);
    return slice;
  }

  private ArrowBuf putOffsets(Column column) {
    ArrowBuf slice = take(offsetsSize(column));
    if (column.offsetBytes == Integer.BYTES) {
      Words.copy(column.offsets, slice.memoryAddress(), column.rows() + 1);
    } else {
      for (int i = 0; i <= column.rows(); i++) {
        slice.setLong((long) i * Long.BYTES, column.offsets[i]);
      }
    }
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

  /** Copies the vectors of a batch into a struct of their types, whose values are cheap to read. */
  public static void copy(List<FieldVector> vectors, int rows, Column struct) {
    struct.prepareToFill(rows, false);
    copyChildren(vectors, struct);
  }

  private static void copyChildren(List<FieldVector> vectors, Column parent) {
    for (int i = 0; i < parent.children.length; i++) {
      copy(vectors.get(i), parent.children[i]);
    }
  }

  /** Copies a vector into a column of its type. */
  public static void copy(FieldVector vector, Column column) {
    int rows = vector.getValueCount();
    column.prepareToFill(rows, rows > 0 && vector.getNullCount() > 0);
    if (rows > 0) {
      vector.getValidityBuffer().getBytes(0, column.validity(rows), 0, bitmapSize(rows));
      if (column.offsetBytes > 0) {
        copyOffsets(vector.getOffsetBuffer(), column);
      }
      if (column.hasData) {
        int size = column.dataSize();
        vector.getDataBuffer().getBytes(0, column.reserve(size), 0, size);
        column.setSize(size);
      }
    }

    if (column.children.length > 0) {
      copyChildren(vector.getChildrenFromFields(), column);
    }
  }

  private static void copyOffsets(ArrowBuf buffer, Column column) {
    buffer.checkBytes(0, offsetsSize(column));
    if (column.offsetBytes == Integer.BYTES) {
      Words.copy(buffer.memoryAddress(), column.offsets, column.rows() + 1);
    } else {
      for (int i = 0; i <= column.rows(); i++) {
        column.offsets[i] = (int) buffer.getLong((long) i * Long.BYTES);
      }
    }
  }

  @Override
  public void close() {
    body.close();
  }
}
