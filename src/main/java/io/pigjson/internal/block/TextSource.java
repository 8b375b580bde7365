package io.pigjson.internal.block;

import java.io.IOException;
import java.io.InputStream;

/** Something that holds text: a file on any file system, or a stream. */
public interface TextSource {
  /** What messages call it. */
  String path();

  /** Its size as stored, or {@link Long#MAX_VALUE} for a stream. */
  long length();

  /** All of it, decompressed. */
  InputStream open() throws IOException;

  /** Whether {@link #openRange} works. */
  default boolean canSplit() {
    return false;
  }

  /** The text from the stored position {@code start} on, with {@code end} marked. */
  default RangeStream openRange(long start, long end) throws IOException {
    throw new UnsupportedOperationException(path() + " cannot be split");
  }
}
