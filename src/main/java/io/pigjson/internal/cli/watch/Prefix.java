package io.pigjson.internal.cli.watch;

import io.pigjson.internal.block.RangeStream;
import io.pigjson.internal.block.TextSource;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;

/** The first bytes of an uncompressed file that may be growing. */
final class Prefix implements TextSource {
  private final TextSource file;
  private final long length;

  Prefix(TextSource file, long length) {
    this.file = file;
    this.length = length;
  }

  @Override
  public String path() {
    return file.path();
  }

  @Override
  public long length() {
    return length;
  }

  @Override
  public InputStream open() throws IOException {
    return from(0);
  }

  InputStream from(long start) throws IOException {
    return BoundedInputStream.builder()
        .setInputStream(file.openRange(start, length))
        .setMaxCount(length - start)
        .get();
  }

  /** Its last {@code count} bytes, or fewer if there are no more. */
  byte[] tail(long count) throws IOException {
    try (InputStream in = from(Math.max(length - count, 0))) {
      return IOUtils.toByteArray(in);
    }
  }

  @Override
  public boolean canSplit() {
    return true;
  }

  @Override
  public RangeStream openRange(long start, long end) throws IOException {
    return RangeStream.plain(from(start), end - start);
  }
}
