package io.pigjson.internal.block;

import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.MalformedJsonException;
import io.pigjson.internal.text.Words;
import org.jspecify.annotations.Nullable;

/** Finds the records in the blocks of one file. For JSON Lines it has no state of its own. */
public final class RecordWalker {
  /** What a line may hold beside a record of the largest size: a byte-order mark and a CR. */
  static final int LINE_SLACK = 4;

  private static final int BYTE_ORDER_MARK = 0xBFBBEF;

  private final boolean lines;
  private final boolean onePerLine;
  private final int maxRecordSize;
  private final @Nullable Envelope envelope;

  RecordWalker(Layout layout, Options options) {
    lines = layout == Layout.LINES;
    onePerLine = options.is(Option.LAYOUT, "lines");
    maxRecordSize = options.maxRecordSize();
    envelope = layout == Layout.ARRAY ? new Envelope(options) : null;
  }

  /** Hands records to the sink until it pauses or the block {@linkplain Block#isExhausted ends}. */
  public void walk(Block block, RecordSink sink) {
    if (block.oversized) {
      block.position = block.end;
      block.exhausted = true;
      int start = skipGap(block.json, 0);
      // In an array, the block starts at the bracket or the comma before the record.
      if (envelope != null
          && (block.json.byteAt(start) == ',' || block.json.byteAt(start) == '[')) {
        start = block.json.skipSpace(start + 1);
      }
      sink.reject(block, tooLarge(start), lines ? 0 : start, block.end, !lines);
    } else if (lines) {
      walkLines(block, sink);
    } else {
      walkValues(block, sink);
    }
  }

  private void walkLines(Block block, RecordSink sink) {
    boolean more = true;
    int lineBreaks = block.lineBreaksWalked();
    while (more && block.position < block.end) {
      int start = block.position;
      int stop;
      try {
        stop = readLine(block.json, start, sink);
        more = sink.keep(block, start, stop);
      } catch (MalformedJsonException fault) {
        stop = Words.indexOf(block.json.bytes(), start, block.end, '\n');
        sink.discard(block);
        more = sink.reject(block, fault, start, stop, false);
      }
      block.position = stop + 1;
      block.countedTo = stop + 1;
      block.lineBreaks = ++lineBreaks;
    }
    block.exhausted = block.position == block.end;
  }

  /** Reads the records of a line: mostly one, but cat joins files that lack a last newline. */
  private int readLine(JsonCursor json, int start, RecordSink sink) {
    int p = skipGap(json, start);
    while (json.byteAt(p) != '\n') {
      int end = sink.read(json, p);
      checkSize(p, end);
      p = json.byteAt(end) == '\n' ? end : skipGap(json, end);
      if (json.byteAt(p) != '\n' && (onePerLine || json.byteAt(p) != '{')) {
        throw new MalformedJsonException(p, "the end of the line");
      }
    }
    if (p - start - LINE_SLACK > maxRecordSize) {
      throw tooLarge(start);
    }
    return p;
  }

  private void walkValues(Block block, RecordSink sink) {
    int start = block.position;
    try {
      while ((start = nextRecord(block)) >= 0) {
        int stop = sink.read(block.json, start);
        if (stop == block.end && !block.last) {
          break; // a number may go on in the next block
        }
        checkSize(start, stop);
        block.position = stop;
        if (envelope != null) {
          envelope.passRecord();
        }
        if (!sink.keep(block, start, stop)) {
          return;
        }
      }
      sink.discard(block);
    } catch (MalformedJsonException fault) {
      sink.discard(block);
      if (block.last || !Block.mayBeCut(fault, block.end)) {
        int from = Math.min(Math.max(start, block.position), fault.position());
        sink.reject(block, fault, from, Math.min(fault.position() + 1, block.end), true);
      }
    }
    block.exhausted = true;
  }

  /** Where the next record starts, or -1 if the block has no more. */
  private int nextRecord(Block block) {
    if (envelope != null) {
      return envelope.nextRecord(block);
    }
    block.position = skipGap(block.json, block.position);
    return block.position < block.end ? block.position : -1;
  }

  /** Skips what may lie between records: white space, and the byte-order marks of joined files. */
  public static int skipGap(JsonCursor json, int at) {
    int p = json.skipSpace(at);
    while (json.byteAt(p) < 0 && (Words.getInt(json.bytes(), p) & 0xFFFFFF) == BYTE_ORDER_MARK) {
      p = json.skipSpace(p + 3);
    }
    return p;
  }

  void checkSize(int start, int end) {
    if (end - start > maxRecordSize) {
      throw tooLarge(start);
    }
  }

  private MalformedJsonException tooLarge(int start) {
    return new MalformedJsonException(
        start,
        "a record of at most "
            + maxRecordSize
            + " bytes (-maxRecordSize raises the limit, and -records streams an array that lies"
            + " inside one object)");
  }
}
