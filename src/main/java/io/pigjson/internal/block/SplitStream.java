package io.pigjson.internal.block;

import io.pigjson.internal.text.Words;
import java.io.IOException;
import java.io.InputStream;

/**
 * The records that one split owns, as a stream that starts and ends between records.
 *
 * <p>Records are parted by a mark: in JSON Lines an LF; in indented JSON a closing brace, a line
 * break and an opening brace, which valid JSON has only at the top level. A split owns the records
 * after each mark that starts inside it, and the first split those before any mark.
 */
final class SplitStream extends InputStream {
  private enum Seen {
    NOTHING,
    BRACE,
    BRACE_AND_BREAK
  }

  private final RangeStream in;
  private final boolean lines;
  private final byte[] chunk = new byte[(64 << 10) + Words.PADDING];
  private int from;
  private int to;
  private Seen seen = Seen.NOTHING;
  private boolean ended;

  SplitStream(RangeStream in, boolean lines) {
    this.in = in;
    this.lines = lines;
  }

  /** Passes over the text that an earlier split owns, and returns its length. */
  long skipToFirstRecord() throws IOException {
    long skipped = 0;
    while (nextChunk()) {
      boolean pastEnd = in.isPastEnd();
      int record = findMark(pastEnd);
      if (record >= 0) {
        from = record;
        if (pastEnd) {
          cutAtMark();
        }
        return skipped + record;
      } else if (pastEnd && seen == Seen.NOTHING) {
        break;
      }
      skipped += to;
    }
    ended = true;
    from = to;
    return skipped;
  }

  @Override
  public int read(byte[] bytes, int at, int count) throws IOException {
    while (from == to) {
      if (ended) {
        return -1;
      } else if (!nextChunk()) {
        ended = true;
      } else if (in.isPastEnd()) {
        cutAtMark();
      }
    }
    int taken = Math.min(count, to - from);
    System.arraycopy(chunk, from, bytes, at, taken);
    from += taken;
    return taken;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  private boolean nextChunk() throws IOException {
    int read = in.read(chunk, 0, chunk.length - Words.PADDING);
    from = 0;
    to = Math.max(read, 0);
    return read >= 0;
  }

  private void cutAtMark() {
    int record = findMark(false);
    if (record >= 0) {
      to = record;
      ended = true;
    }
  }

  /** Where the record after the chunk's next mark starts, or -1. */
  private int findMark(boolean onlyIfBegun) {
    if (lines) {
      int lineFeed = onlyIfBegun ? to : Words.indexOf(chunk, from, to, '\n');
      return lineFeed < to ? lineFeed + 1 : -1;
    }
    for (int p = from; p < to; p++) {
      byte b = chunk[p];
      if (b == '{' && seen == Seen.BRACE_AND_BREAK) {
        seen = Seen.NOTHING;
        return p;
      } else if (b == '}' && !onlyIfBegun) {
        seen = Seen.BRACE;
      } else if (b == '\n' && seen != Seen.NOTHING) {
        seen = Seen.BRACE_AND_BREAK;
      } else if (b != ' ' && b != '\t' && b != '\r') {
        seen = Seen.NOTHING;
      }
    }
    return -1;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
