package io.pigjson.internal.read;

import io.pigjson.internal.block.Block;
import io.pigjson.internal.column.Batch;
import io.pigjson.internal.decode.BatchBuilder;
import io.pigjson.internal.decode.UnmatchedFields;
import java.io.IOException;
import org.apache.arrow.memory.BufferAllocator;
import org.jspecify.annotations.Nullable;

/** A block and the decoders that parse it. One thread at a time works in a lane. */
final class Lane {
  private final Block block;
  private final PartReader madeFor;
  private final BatchBuilder builder;
  private @Nullable Batch batch;

  private Lane(Block block, PartReader reader, UnmatchedFields unmatched) {
    this.block = block;
    madeFor = reader;
    builder = new BatchBuilder(reader.schema, reader.options, unmatched);
  }

  /** A lane for a part. It reuses what it can of an old one, which matters for small files. */
  static Lane of(PartReader reader, @Nullable Lane old, UnmatchedFields unmatched) {
    Lane lane =
        old != null
                && old.madeFor.schema.equals(reader.schema)
                && old.madeFor.options.equals(reader.options)
            ? old
            : new Lane(old == null ? new Block() : old.block, reader, unmatched);
    lane.builder.setConstants(reader::constant);
    return lane;
  }

  Block block() {
    return block;
  }

  BatchBuilder builder() {
    return builder;
  }

  /** Takes the part's next block, or returns false at its end. */
  boolean fill(PartReader reader) throws IOException {
    return reader.blocks.fill(block);
  }

  /** Parses the block's next records, and copies them into an Arrow batch. */
  void parse(PartReader reader, BufferAllocator allocator) {
    builder.clear(block);
    reader.blocks.walker().walk(block, builder);
    builder.row().complete();
    batch = builder.rows() == 0 ? null : new Batch(builder.columns(), builder.rows(), allocator);
  }

  /** Hands over the batch that was parsed last, if it had rows. */
  @Nullable Batch takeBatch() {
    Batch taken = batch;
    batch = null;
    return taken;
  }
}
