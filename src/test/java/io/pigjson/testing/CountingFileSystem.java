package io.pigjson.testing;

import java.io.IOException;
import java.net.URI;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** The local disk under the scheme {@code counted:}, counting what is asked of it. */
public final class CountingFileSystem extends RawLocalFileSystem {
  public static final String PROPERTY = "fs.counted.impl";

  public static final AtomicLong LISTINGS = new AtomicLong();
  public static final AtomicLong OPENED = new AtomicLong();
  public static final AtomicLong CLOSED = new AtomicLong();

  public static void reset() {
    Stream.of(LISTINGS, OPENED, CLOSED).forEach(count -> count.set(0));
  }

  @Override
  public URI getUri() {
    return URI.create("counted:///");
  }

  @Override
  public String getScheme() {
    return "counted";
  }

  @Override
  public FileStatus[] listStatus(Path directory) throws IOException {
    LISTINGS.incrementAndGet();
    return super.listStatus(directory);
  }

  @Override
  public FSDataInputStream open(Path file, int bufferSize) throws IOException {
    FSDataInputStream in = super.open(file, bufferSize);
    OPENED.incrementAndGet();
    return new FSDataInputStream(in) {
      private final AtomicBoolean closed = new AtomicBoolean();

      @Override
      public void close() throws IOException {
        CLOSED.addAndGet(closed.getAndSet(true) ? 0 : 1);
        super.close();
      }
    };
  }
}
