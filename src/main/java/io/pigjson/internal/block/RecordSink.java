package io.pigjson.internal.block;

import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.MalformedJsonException;

/** Takes the records of a walk. What it has read is provisional until {@link #keep}. */
public interface RecordSink {
  /** Reads the value at {@code at}, checking all of it, and returns its end. */
  int read(JsonCursor json, int at);

  /** What was read from {@code [from, to)} stands. Returns false to pause the walk. */
  boolean keep(Block block, int from, int to);

  /** Forgets what was read since the last {@link #keep}. */
  void discard(Block block);

  /**
   * The text at {@code [from, to)} is malformed. Returns false to pause the walk.
   *
   * @param fatal whether the layout gives no way to find the next record
   */
  boolean reject(Block block, MalformedJsonException fault, int from, int to, boolean fatal);
}
