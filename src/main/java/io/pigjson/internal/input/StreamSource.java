package io.pigjson.internal.input;

import io.pigjson.internal.block.TextSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.TeeInputStream;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A stream, which cannot be opened twice: what inference reads of it is kept and played again. It
 * stays its owner's to close.
 */
public final class StreamSource implements TextSource {
  private final String name;
  private final InputStream in;
  private @Nullable UnsynchronizedByteArrayOutputStream sampled;

  public StreamSource(String name, InputStream in) {
    this.name = name;
    this.in = in;
  }

  @Override
  public String path() {
    return name;
  }

  @Override
  public long length() {
    return Long.MAX_VALUE;
  }

  /** The same text, for one reader that comes before the real one. */
  public TextSource forSampling() {
    sampled = UnsynchronizedByteArrayOutputStream.builder().get();
    return new StreamSource(name, new TeeInputStream(in, sampled));
  }

  @Override
  public InputStream open() throws IOException {
    InputStream start =
        sampled == null ? new ByteArrayInputStream(new byte[0]) : sampled.toInputStream();
    sampled = null;
    return new SequenceInputStream(start, CloseShieldInputStream.wrap(in));
  }
}
