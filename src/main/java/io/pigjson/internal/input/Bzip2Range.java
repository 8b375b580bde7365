package io.pigjson.internal.input;

import io.pigjson.internal.block.RangeStream;
import io.pigjson.internal.text.ByteBuilder;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/**
 * The text of a bzip2 file from some byte on. A block belongs to the split that its mark starts in.
 *
 * <p>Blocks start at any bit, so all that lies between two marks is decoded as a stream of its own.
 * Every bit is thus accounted for. Hadoop's codec searches for the next mark after each block, and
 * passes in silence over a block whose mark is damaged.
 */
public final class Bzip2Range extends RangeStream {
  private static final long BLOCK_MARK = 0x314159265359L;
  private static final long END_MARK = 0x177245385090L;
  private static final long END_OF_FILE = 0;
  private static final int MARK_BITS = 48;
  private static final int CHECKSUM_BITS = 32;
  private static final long HEADER = 0x425A6839; // "BZh9"
  private static final int HEADER_BITS = 32;

  /** A block has at most 900,000 symbols of 20 bits. */
  private static final int LARGEST_BLOCK = 3 << 20;

  private final long start;
  private final long end;
  private final byte[] chunk = new byte[64 << 10];
  private int from;
  private int to;

  /** The bits of the file up to the scan, and the last 64 of them. */
  private long scanned;

  private long window;

  /** The mark that the scan has stopped at, and the place of its first bit. */
  private long mark;

  private long markAt;

  /** The bytes from the mark before it up to the scan. */
  private final ByteBuilder piece = new ByteBuilder();

  private InputStream block = new ByteArrayInputStream(new byte[0]);
  private boolean pastEnd;

  /** Reads the split {@code [start, end)} of a file that stands at {@code start}. */
  public Bzip2Range(InputStream file, long start, long end) throws IOException {
    super(file);
    this.start = start;
    this.end = end;
    scanned = 8 * start;
    scanToMark();
  }

  @Override
  public int read(byte[] bytes, int at, int count) throws IOException {
    int read = block.read(bytes, at, count);
    while (read < 0 && mark != END_OF_FILE) {
      nextPiece();
      read = block.read(bytes, at, count);
    }
    return read;
  }

  private void nextPiece() throws IOException {
    boolean isBlock = mark == BLOCK_MARK;
    long first = markAt;
    scanToMark();
    int length = (int) (markAt - first);
    if (isBlock && mark == END_OF_FILE) {
      throw new EOFException("bzip2's end mark is missing");
    } else if (isBlock) {
      BigInteger bits = new BigInteger(1, piece.toByteArray()).shiftRight((int) (scanned - markAt));
      block = decode(bits.and(ones(length)), length);
      pastEnd = first >= 8 * end;
    } else {
      // Padding to a whole byte follows an end mark's checksum, and then maybe the next stream.
      int padding = length - MARK_BITS - CHECKSUM_BITS - (mark == END_OF_FILE ? 0 : HEADER_BITS);
      if (padding < 0 || padding > 7) {
        throw damaged();
      }
    }
    piece.setSize(0);
    piece.appendWord(Long.reverseBytes(window), Long.BYTES);
  }

  private void scanToMark() throws IOException {
    while (from < to || refill()) {
      byte next = chunk[from++];
      window = (window << 8) | (next & 0xFF);
      scanned += 8;
      piece.appendWord(next, 1);
      for (int shift = 7; shift >= 0; shift--) {
        long bits = (window >>> shift) & ((1L << MARK_BITS) - 1);
        if ((bits == BLOCK_MARK || bits == END_MARK) && scanned - shift - MARK_BITS >= 8 * start) {
          mark = bits;
          markAt = scanned - shift - MARK_BITS;
          return;
        }
      }
    }
    mark = END_OF_FILE;
    markAt = scanned;
  }

  private boolean refill() throws IOException {
    if (piece.size() > 2 * LARGEST_BLOCK) {
      throw damaged();
    }
    from = 0;
    to = in.read(chunk);
    return to > 0;
  }

  /** The checksum of a stream of one block is the block's own, which follows its mark. */
  private static InputStream decode(BigInteger block, int length) throws IOException {
    int tail = MARK_BITS + CHECKSUM_BITS;
    BigInteger checksum = block.shiftRight(length - tail).and(ones(CHECKSUM_BITS));
    BigInteger stream =
        BigInteger.valueOf(HEADER)
            .shiftLeft(length)
            .or(block)
            .shiftLeft(tail)
            .or(BigInteger.valueOf(END_MARK).shiftLeft(CHECKSUM_BITS).or(checksum))
            .shiftLeft(-length & 7);
    return new BZip2CompressorInputStream(new ByteArrayInputStream(stream.toByteArray()), true);
  }

  private static BigInteger ones(int count) {
    return BigInteger.ONE.shiftLeft(count).subtract(BigInteger.ONE);
  }

  private static IOException damaged() {
    return new IOException("the compressed stream is damaged");
  }

  @Override
  public boolean isPastEnd() {
    return pastEnd;
  }

  @Override
  public boolean keepsPositions() {
    return false;
  }
}
