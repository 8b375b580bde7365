package io.pigjson.internal.block;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The text of a split and all that follows it. No one read has bytes from both. */
public abstract class RangeStream extends FilterInputStream {
  protected RangeStream(InputStream in) {
    super(in);
  }

  /** Uncompressed text, of which the next {@code length} bytes are the split's. */
  public static RangeStream plain(InputStream in, long length) {
    return new RangeStream(in) {
      private long left = length;

      @Override
      public int read(byte[] bytes, int at, int count) throws IOException {
        int read = in.read(bytes, at, left > 0 ? (int) Math.min(count, left) : count);
        left -= Math.max(read, 0);
        return read;
      }

      @Override
      public boolean isPastEnd() {
        return left < 0;
      }
    };
  }

  /** Whether the bytes of the last read lay in a later split. */
  public abstract boolean isPastEnd() throws IOException;

  /** Whether a position in this text is also a position in the stored file. */
  public boolean keepsPositions() {
    return true;
  }
}
