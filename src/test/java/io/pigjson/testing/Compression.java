package io.pigjson.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/** Compresses test input. */
public final class Compression {
  private static final Configuration CONF = new Configuration();

  private Compression() {}

  public static CompressionCodec codec(String suffix) {
    return new CompressionCodecFactory(CONF)
        .getCodec(new org.apache.hadoop.fs.Path("file." + suffix));
  }

  /** One stream for each text, joined as cat joins files. A bzip2 block holds 100 KB. */
  public static byte[] compress(String suffix, String... texts) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    for (String text : texts) {
      try (OutputStream out =
          suffix.equals("bz2")
              ? new BZip2CompressorOutputStream(file, 1)
              : codec(suffix).createOutputStream(file)) {
        out.write(text.getBytes(UTF_8));
      }
    }
    return file.toByteArray();
  }
}
