package io.pigjson.internal.text;

import java.lang.reflect.Field;
import java.nio.ByteOrder;
import sun.misc.Unsafe;

/**
 * Reads and writes a byte array eight bytes at a time, little-endian.
 *
 * <p>Nothing here checks bounds unless assertions are on, as they are in the tests and the fuzzer.
 * Every array passed in has {@link #PADDING} spare bytes behind its content.
 */
public final class Words {
  /** The spare bytes that let a word be read or written at any position within the content. */
  public static final int PADDING = 48;

  static final long ONES = 0x0101010101010101L;
  static final long HIGH_BITS = 0x8080808080808080L;

  private static final long MIX = 0x9E3779B97F4A7C15L;

  // Java 8 has no VarHandle, and its ByteBuffer builds a long from single bytes.
  private static final Unsafe UNSAFE = unsafe();
  private static final long BASE = Unsafe.ARRAY_BYTE_BASE_OFFSET;
  private static final long CHAR_BASE = Unsafe.ARRAY_CHAR_BASE_OFFSET;
  private static final long CODER = coderOffset();

  private Words() {}

  /** Whether a String is known to hold no char above 0xFF, as Java 9 and later keep track of. */
  static boolean isLatin1(String text) {
    return CODER >= 0 && UNSAFE.getByte(text, CODER) == 0;
  }

  public static long get(byte[] bytes, int at) {
    assert fits(bytes, at, 8);
    return UNSAFE.getLong(bytes, BASE + at);
  }

  /** Four chars. */
  static long get(char[] chars, int at) {
    assert at >= 0 && at <= chars.length - 4;
    return UNSAFE.getLong(chars, CHAR_BASE + 2L * at);
  }

  /** One byte. In the smallest, hottest methods a bounds check costs registers that are needed. */
  static byte getByte(byte[] bytes, int at) {
    assert fits(bytes, at, 1);
    return UNSAFE.getByte(bytes, BASE + at);
  }

  static void putByte(byte[] bytes, int at, int value) {
    assert fits(bytes, at, 1);
    UNSAFE.putByte(bytes, BASE + at, (byte) value);
  }

  public static int getInt(byte[] bytes, int at) {
    assert fits(bytes, at, 4);
    return UNSAFE.getInt(bytes, BASE + at);
  }

  public static void put(byte[] bytes, int at, long word) {
    assert fits(bytes, at, 8);
    UNSAFE.putLong(bytes, BASE + at, word);
  }

  /** Copies ints to off-heap memory, for which Arrow has no bulk call. */
  public static void copy(int[] from, long address, int count) {
    assert count <= from.length;
    UNSAFE.copyMemory(from, Unsafe.ARRAY_INT_BASE_OFFSET, null, address, 4L * count);
  }

  /** Copies ints from off-heap memory. */
  public static void copy(long address, int[] to, int count) {
    assert count <= to.length;
    UNSAFE.copyMemory(null, address, to, Unsafe.ARRAY_INT_BASE_OFFSET, 4L * count);
  }

  /** Writes a word's eight bytes as eight chars. */
  static void putWidened(char[] chars, int at, long word) {
    assert at >= 0 && at <= chars.length - 8;
    UNSAFE.putLong(chars, CHAR_BASE + 2L * at, widen(word & 0xFFFFFFFFL));
    UNSAFE.putLong(chars, CHAR_BASE + 2L * at + 8, widen(word >>> 32));
  }

  private static long widen(long fourBytes) {
    long pairs = (fourBytes | (fourBytes << 16)) & 0x0000FFFF0000FFFFL;
    return (pairs | (pairs << 8)) & 0x00FF00FF00FF00FFL;
  }

  /** A mask of the first {@code count} bytes of a word: none below 1, all above 7. */
  public static long firstBytes(int count) {
    int halfShift = Math.max(0, Math.min(count, 8)) << 2;
    return ~(-1L << halfShift << halfShift);
  }

  /** The index of the first byte that has a bit set in {@code flags}, or 8. */
  static int firstFlagged(long flags) {
    return Long.numberOfTrailingZeros(flags) >>> 3;
  }

  /**
   * Flags the first byte that cannot stand in a JSON string unexamined: a quote, a backslash, a
   * control character or a byte above ASCII. Flags after the first may be wrong.
   */
  static long stringStops(long word) {
    // Flipping bit 1 moves the quote, 0x22, to 0x20: right behind the control characters.
    long controlOrQuote = (word ^ (2 * ONES)) - 0x21 * ONES;
    long backslash = (word ^ ('\\' * ONES)) - ONES;
    return (controlOrQuote | backslash | word) & HIGH_BITS;
  }

  /** Flags exactly the bytes that equal {@code value}. */
  static long equalBytes(long word, int value) {
    long difference = word ^ (value * ONES);
    return ~(((difference & ~HIGH_BITS) + ~HIGH_BITS) | difference) & HIGH_BITS;
  }

  /** The first position of an ASCII character in {@code [from, to)}, or {@code to}. */
  public static int indexOf(byte[] bytes, int from, int to, char value) {
    for (int at = from; at < to; at += 8) {
      long flags = equalBytes(get(bytes, at), value);
      if (flags != 0) {
        return Math.min(at + firstFlagged(flags), to);
      }
    }
    return to;
  }

  /** The first position of a byte above ASCII in {@code [from, to)}, or {@code to}. */
  public static int indexOfNonAscii(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && startsAscii(bytes, at)) {
      at += 32;
    }
    while (at < to && (get(bytes, at) & HIGH_BITS) == 0) {
      at += 8;
    }
    return at < to ? Math.min(at + firstFlagged(get(bytes, at) & HIGH_BITS), to) : to;
  }

  /** Whether the next 32 bytes are ASCII. */
  static boolean startsAscii(byte[] bytes, int at) {
    long all = get(bytes, at) | get(bytes, at + 8) | get(bytes, at + 16) | get(bytes, at + 24);
    return (all & HIGH_BITS) == 0;
  }

  /** How often an ASCII character occurs in {@code [from, to)}. */
  public static int count(byte[] bytes, int from, int to, char value) {
    int count = 0;
    int at = from;
    for (; at < to - 8; at += 8) {
      count += Long.bitCount(equalBytes(get(bytes, at), value));
    }
    return count + Long.bitCount(equalBytes(get(bytes, at), value) & firstBytes(to - at));
  }

  /** Whether two runs of {@code length} bytes are equal. Stops at the first word that differs. */
  public static boolean same(byte[] a, int atA, byte[] b, int atB, int length) {
    int i = 0;
    for (; i < length - 16; i += 8) {
      if (get(a, atA + i) != get(b, atB + i)) {
        return false;
      }
    }
    long first = (get(a, atA + i) ^ get(b, atB + i)) & firstBytes(length - i);
    return (first | ((get(a, atA + i + 8) ^ get(b, atB + i + 8)) & firstBytes(length - i - 8)))
        == 0;
  }

  /** A hash of a run of bytes; its high bits are the best mixed. */
  public static long hash(byte[] bytes, int at, int length) {
    long hash = length;
    int i = 0;
    // The last two words need no branch, and most keys have no more.
    for (; i < length - 16; i += 8) {
      hash = Long.rotateLeft((hash ^ get(bytes, at + i)) * MIX, 29);
    }
    hash = Long.rotateLeft((hash ^ (get(bytes, at + i) & firstBytes(length - i))) * MIX, 29);
    return (hash ^ (get(bytes, at + i + 8) & firstBytes(length - i - 8))) * MIX;
  }

  /** A hash of 16 bytes, less those after the first that is some ASCII character. */
  static long hashUpTo(byte[] bytes, int at, char last) {
    long first = get(bytes, at);
    long second = get(bytes, at + 8);
    long inFirst = equalBytes(first, last);
    long inSecond = equalBytes(second, last);
    long goesOn = ((inFirst - 1) & ~inFirst) >> 63;
    return hash(first & (inFirst ^ (inFirst - 1)), second & (inSecond ^ (inSecond - 1)) & goesOn);
  }

  /** A hash of two words. */
  public static long hash(long first, long second) {
    return (first + 31 * second) * MIX;
  }

  /** A hash's place in a table, taken from its high bits. */
  public static int slot(long hash, int slots) {
    return (int) (((hash >>> 32) * slots) >>> 32);
  }

  private static boolean fits(byte[] bytes, int at, int width) {
    return at >= 0 && at <= bytes.length - width;
  }

  private static long coderOffset() {
    try {
      return UNSAFE.objectFieldOffset(String.class.getDeclaredField("coder"));
    } catch (NoSuchFieldException java8) {
      return -1;
    }
  }

  private static Unsafe unsafe() {
    if (!ByteOrder.LITTLE_ENDIAN.equals(ByteOrder.nativeOrder())) {
      throw new UnsupportedOperationException("pig-arrow-json needs a little-endian processor");
    }
    try {
      Field instance = Unsafe.class.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      return (Unsafe) instance.get(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("pig-arrow-json needs sun.misc.Unsafe", e);
    }
  }
}
