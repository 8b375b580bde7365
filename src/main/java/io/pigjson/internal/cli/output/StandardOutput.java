package io.pigjson.internal.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** Standard output, with the failures that a {@code PrintStream} would keep to itself. */
public final class StandardOutput extends OutputStream implements Destination {
  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b});
  }

  @Override
  public void write(byte[] bytes, int at, int count) throws IOException {
    System.out.write(bytes, at, count);
    if (System.out.checkError()) {
      throw new IOException("Standard output is closed or full");
    }
  }

  /** Writes a text as UTF-8. */
  public static void print(CharSequence text) throws IOException {
    new StandardOutput().write(text.toString().getBytes(UTF_8));
  }

  @Override
  public OutputStream create() {
    return this;
  }

  @Override
  public void commit() {
    // Each write has gone out already.
  }
}
