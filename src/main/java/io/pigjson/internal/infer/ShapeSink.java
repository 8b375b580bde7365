package io.pigjson.internal.infer;

import io.pigjson.internal.block.Block;
import io.pigjson.internal.block.RecordSink;
import io.pigjson.internal.block.RecordWalker;
import io.pigjson.internal.text.JsonCursor;

/** Feeds a walk's records to a {@link ShapeReader}. */
abstract class ShapeSink implements RecordSink {
  private final boolean checksFirst;

  /**
   * Creates a sink.
   *
   * @param checksFirst whether a bad line may be passed over. A shape cannot forget, so then a line
   *     is checked before it is added.
   */
  ShapeSink(boolean checksFirst) {
    this.checksFirst = checksFirst;
  }

  /** Adds a record, and returns its end. */
  abstract int add(JsonCursor json, int at);

  /** Whether to go on after the record that ends at {@code end}. */
  abstract boolean wantsMore(Block block, int end);

  @Override
  public final int read(JsonCursor json, int at) {
    return checksFirst && json.isLines() ? json.skipValue(at, 0) : add(json, at);
  }

  @Override
  public final boolean keep(Block block, int from, int to) {
    JsonCursor json = block.json();
    if (checksFirst && json.isLines()) {
      for (int p = RecordWalker.skipGap(json, from); p < to; ) {
        p = RecordWalker.skipGap(json, add(json, p));
      }
    }
    return wantsMore(block, to);
  }

  @Override
  public final void discard(Block block) {
    // What was added is the start of a record that comes again whole, or that stops the job.
  }
}
