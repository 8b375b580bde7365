package io.pigjson.internal.hadoop;

import io.pigjson.internal.block.RangeStream;
import io.pigjson.internal.input.Compression;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.BlockDecompressorStream;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.SplitCompressionInputStream;
import org.apache.hadoop.io.compress.SplittableCompressionCodec;
import org.jspecify.annotations.Nullable;

/** Hadoop's codecs, with the checks that they lack: some take a cut stream for a whole one. */
public final class Codecs {
  private static final long BZIP2_END_MARK = 0x177245385090L;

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

  static InputStream decompress(CompressionCodec codec, FSDataInputStream file, long length)
      throws IOException {
    if (codec instanceof BZip2Codec) {
      checkBzip2End(file, length);
      return Compression.bzip2(file);
    }

    CutDetector stored = new CutDetector(file);
    InputStream text = codec.createInputStream(stored);
    stored.hasBlocks = text instanceof BlockDecompressorStream;
    return text;
  }

  static RangeStream decompressRange(
      SplittableCompressionCodec codec, FSDataInputStream file, long start, long end, long length)
      throws IOException {
    if (codec instanceof BZip2Codec && end >= length) {
      checkBzip2End(file, length);
    }
    return new BlockRange(
        codec.createInputStream(
            file,
            codec.createDecompressor(),
            start,
            end,
            SplittableCompressionCodec.READ_MODE.BYBLOCK));
  }

  /** A bzip2 file ends in a 48-bit mark, a 32-bit checksum and up to 7 bits of padding. */
  private static void checkBzip2End(FSDataInputStream file, long length) throws IOException {
    byte[] tail = new byte[(int) Math.min(length, 11)];
    file.readFully(length - tail.length, tail);
    for (int padding = 0; padding < 8; padding++) {
      long bits = new BigInteger(1, tail).shiftRight(32 + padding).longValue();
      if ((bits & 0xFFFFFFFFFFFFL) == BZIP2_END_MARK) {
        return;
      }
    }
    throw new EOFException("bzip2's end mark is missing");
  }

  /** The position of a compressed stream moves by whole blocks, with a block's first byte. */
  private static final class BlockRange extends RangeStream {
    private final SplitCompressionInputStream text;
    private final byte[] chunk = new byte[16 << 10];

    BlockRange(SplitCompressionInputStream text) {
      super(text);
      this.text = text;
    }

    @Override
    public int read(byte[] bytes, int at, int count) throws IOException {
      // Older versions of BZip2Codec misread into any offset but 0.
      int read;
      try {
        read = text.read(chunk, 0, Math.min(count, chunk.length));
      } catch (IndexOutOfBoundsException e) {
        throw new IOException("the compressed stream is damaged", e);
      }
      System.arraycopy(chunk, 0, bytes, at, Math.max(read, 0));
      return read;
    }

    @Override
    public boolean isPastEnd() throws IOException {
      return text.getPos() > text.getAdjustedEnd();
    }

    @Override
    public boolean keepsPositions() {
      return false;
    }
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
