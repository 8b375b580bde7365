package io.pigjson.internal.cli.parquet;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;

/** A stream as the file that Parquet's writer asks for. */
final class StreamFile extends PositionOutputStream implements OutputFile {
  private final OutputStream out;
  private long position;

  StreamFile(OutputStream out) {
    this.out = new BufferedOutputStream(out, 64 << 10);
  }

  @Override
  public PositionOutputStream create(long blockSizeHint) {
    return this;
  }

  @Override
  public PositionOutputStream createOrOverwrite(long blockSizeHint) {
    return this;
  }

  @Override
  public boolean supportsBlockSize() {
    return false;
  }

  @Override
  public long defaultBlockSize() {
    return 0;
  }

  @Override
  public long getPos() {
    return position;
  }

  @Override
  public void write(int b) throws IOException {
    out.write(b);
    position++;
  }

  @Override
  public void write(byte[] bytes, int at, int count) throws IOException {
    out.write(bytes, at, count);
    position += count;
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
