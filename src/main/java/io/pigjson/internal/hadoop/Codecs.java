package io.pigjson.internal.hadoop;

import io.pigjson.internal.input.Decompressors;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.BlockDecompressorStream;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.jspecify.annotations.Nullable;

/** Hadoop's codecs, with the checks that they lack: some take a cut stream for a whole one. */
public final class Codecs {
  private final Configuration conf;
  private @Nullable CompressionCodecFactory factory;

  public Codecs(Configuration conf) {
    this.conf = conf;
  }

  /** The codec of a path's suffix, or null. Pig also knows bzip2 as .bz. */
  public @Nullable CompressionCodec of(Path path) {
    String name = path.getName();
    if (name.indexOf('.') < 0) {
      return null;
    } else if (factory == null) {
      factory = new CompressionCodecFactory(conf);
    }
    return factory.getCodec(name.endsWith(".bz") ? path.suffix("2") : path);
  }

  static InputStream decompress(CompressionCodec codec, InputStream file) throws IOException {
    if (codec instanceof BZip2Codec) {
      return Decompressors.bzip2(file);
    }
    CutDetector stored = new CutDetector(file);
    InputStream text = codec.createInputStream(stored);
    stored.hasBlocks = text instanceof BlockDecompressorStream;
    return text;
  }

  /**
   * Snappy's, LZ4's and LZO's streams swallow an EOFException. They read lengths byte by byte and
   * chunks in bulk, so a file may end only where a chunk has.
   */
  private static final class CutDetector extends ProxyInputStream {
    boolean hasBlocks;
    private long lengthBits;
    private int lengthBytes;

    CutDetector(InputStream in) {
      super(in);
    }

    @Override
    public int read() throws IOException {
      int value = in.read();
      if (value >= 0) {
        lengthBits |= value;
        lengthBytes++;
      } else if (hasBlocks && (lengthBits != 0 || lengthBytes % 4 != 0)) {
        throw cut();
      }
      return value;
    }

    @Override
    public int read(byte[] bytes, int at, int count) throws IOException {
      int read = in.read(bytes, at, count);
      if (read < 0 && hasBlocks) {
        throw cut();
      }
      lengthBits = 0;
      lengthBytes = 0;
      return read;
    }

    private static IOException cut() {
      return new IOException("the compressed stream is cut short");
    }
  }
}
