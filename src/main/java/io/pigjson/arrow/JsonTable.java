package io.pigjson.arrow;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.types.pojo.Schema;

/** Batches that are all in memory. A table outlives its reader, and must be closed itself. */
public final class JsonTable implements AutoCloseable {
  private final Schema schema;
  private final BufferAllocator allocator;
  private final List<VectorSchemaRoot> batches = new ArrayList<>();
  private boolean closed;

  JsonTable(Schema schema, BufferAllocator allocator) {
    this.schema = schema;
    this.allocator = allocator;
  }

  /** Adds an empty batch, for the reader to fill. */
  VectorSchemaRoot addBatch() {
    VectorSchemaRoot batch = VectorSchemaRoot.create(schema, allocator);
    batches.add(batch);
    return batch;
  }

  /**
   * The schema.
   *
   * @return the schema of every batch
   */
  public Schema getSchema() {
    return schema;
  }

  /**
   * The batches.
   *
   * @return the batches in input order; they stay the table's to close
   */
  public List<VectorSchemaRoot> getBatches() {
    return Collections.unmodifiableList(batches);
  }

  /**
   * The size.
   *
   * @return the rows of all the batches
   */
  public long getRowCount() {
    return batches.stream().mapToLong(VectorSchemaRoot::getRowCount).sum();
  }

  /** Frees the batches. */
  @Override
  public void close() {
    if (!closed) {
      closed = true;
      batches.forEach(VectorSchemaRoot::close);
      batches.clear();
      allocator.close();
    }
  }
}
