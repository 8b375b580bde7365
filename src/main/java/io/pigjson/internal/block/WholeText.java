package io.pigjson.internal.block;

import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.MalformedJsonException;

/**
 * A text that holds one record and no more, such as a field of a tuple. Reused from text to text.
 */
public final class WholeText {
  private final Block block = new Block();
  private final RecordWalker limits;

  public WholeText(Options options) {
    limits = new RecordWalker(Layout.MULTILINE, options);
  }

  public Block block() {
    return block;
  }

  /** Hands the text's record to the sink. A blank text, or {@code null}, has none. */
  public void walk(byte[] utf8, RecordSink sink) {
    block.text.setSize(0);
    block.text.append(utf8);
    block.begin(utf8.length, 0, false, true);
    JsonCursor json = block.json;
    try {
      limits.checkSize(0, block.end);
      int start = RecordWalker.skipGap(json, 0);
      int end =
          start == block.end ? start : json.isNull(start) ? start + 4 : sink.read(json, start);
      if (json.skipSpace(end) < block.end) {
        throw new MalformedJsonException(json.skipSpace(end), "the end of the text");
      }
      sink.keep(block, start, end);
    } catch (MalformedJsonException fault) {
      sink.discard(block);
      sink.reject(block, fault, 0, block.end, false);
    }
  }
}
