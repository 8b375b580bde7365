package io.pigjson.internal.encode;

import io.pigjson.internal.text.JsonOutput;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** Gathers lines of JSON in one reused buffer, and passes them on in large writes. */
public final class LineWriter implements Closeable {
  private static final int FLUSH_SIZE = 64 << 10;

  private final OutputStream stream;
  private final JsonOutput out = new JsonOutput();
  private int complete;

  public LineWriter(OutputStream stream) {
    this.stream = stream;
  }

  /** The buffer that records are written to. */
  public JsonOutput output() {
    return out;
  }

  /** Drops what a record that failed has left. */
  public void beginLine() {
    out.setSize(complete);
  }

  public void endLine() throws IOException {
    out.append('\n');
    complete = out.size();
    if (complete >= FLUSH_SIZE) {
      drain();
    }
  }

  private void drain() throws IOException {
    stream.write(out.bytes(), 0, complete);
    complete = 0;
    out.setSize(0);
  }

  /** Writes out the complete lines, and flushes the stream. */
  public void flush() throws IOException {
    drain();
    stream.flush();
  }

  @Override
  public void close() throws IOException {
    try {
      drain();
    } finally {
      stream.close();
    }
  }
}
