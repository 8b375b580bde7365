package io.pigjson.internal.cli.input;

import io.pigjson.internal.block.TextSource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.SeekableByteChannel;

/** Random access to an uncompressed file on any file system. */
final class SourceChannel implements SeekableByteChannel {
  private final TextSource file;
  private ReadableByteChannel channel;
  private long position;

  SourceChannel(TextSource file) throws IOException {
    this.file = file;
    channel = Channels.newChannel(file.open());
  }

  @Override
  public int read(ByteBuffer target) throws IOException {
    int count = channel.read(target);
    position += Math.max(count, 0);
    return count;
  }

  @Override
  public long position() {
    return position;
  }

  @Override
  public SeekableByteChannel position(long target) throws IOException {
    if (target != position) {
      channel.close();
      channel = Channels.newChannel(file.openRange(target, file.length()));
      position = target;
    }
    return this;
  }

  @Override
  public long size() {
    return file.length();
  }

  @Override
  public int write(ByteBuffer source) {
    throw new NonWritableChannelException();
  }

  @Override
  public SeekableByteChannel truncate(long size) {
    throw new NonWritableChannelException();
  }

  @Override
  public boolean isOpen() {
    return channel.isOpen();
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
