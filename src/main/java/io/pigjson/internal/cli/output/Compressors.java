package io.pigjson.internal.cli.output;

import io.pigjson.internal.hadoop.Codecs;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;

/** Compresses text with the Hadoop codec that a suffix names. */
public final class Compressors {
  private Compressors() {}

  public static OutputStream bySuffix(String path, OutputStream out) throws IOException {
    CompressionCodec codec =
        new Codecs(new Configuration()).of(new Path("out." + FilenameUtils.getExtension(path)));
    if (codec == null) {
      throw new IllegalArgumentException("No codec is installed for " + path);
    }
    return codec.createOutputStream(new BufferedOutputStream(out, 64 << 10));
  }
}
