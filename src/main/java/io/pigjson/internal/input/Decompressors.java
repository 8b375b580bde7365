package io.pigjson.internal.input;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/**
 * Decompressors that read every member of a joined file, and refuse damage between members. The
 * JDK's gzip stream and Hadoop's bzip2 stream pass over it in silence.
 */
public final class Decompressors {
  private static final int BUFFER_SIZE = 64 << 10;

  private Decompressors() {}

  public static InputStream gzip(InputStream stored) throws IOException {
    return GzipCompressorInputStream.builder()
        .setInputStream(new BufferedInputStream(stored, BUFFER_SIZE))
        .setDecompressConcatenated(true)
        .get();
  }

  public static InputStream bzip2(InputStream stored) throws IOException {
    return new BZip2CompressorInputStream(new BufferedInputStream(stored, BUFFER_SIZE), true);
  }
}
