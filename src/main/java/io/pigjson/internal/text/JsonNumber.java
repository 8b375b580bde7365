package io.pigjson.internal.text;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaFloatParser;

/** The grammar of a number, and the value of the last one scanned: digits are read as checked. */
public final class JsonNumber {
  /** The most digits that a number, or its expansion, may have. */
  public static final int MAX_DIGITS = 1000;

  private static final long ZEROS = Digits.ZEROS;

  static final long[] TENS = new long[19];
  static final double[] EXACT_TENS = new double[23];

  static {
    TENS[0] = 1;
    EXACT_TENS[0] = 1;
    for (int i = 1; i < EXACT_TENS.length; i++) {
      EXACT_TENS[i] = EXACT_TENS[i - 1] * 10;
      if (i < TENS.length) {
        TENS[i] = TENS[i - 1] * 10;
      }
    }
  }

  /** All the digits as one integer; meaningless past 19 of them, leading zeros aside. */
  private long significand;

  private int digits;
  private int exponent;
  private boolean integer;

  /** -1 for a negative number, else 0. */
  private int sign;

  /** Ten to a power from 0 to 18. */
  public static long powerOfTen(int power) {
    return TENS[power];
  }

  /**
   * Scans the number at {@code at}. Returns its end, or {@code ~p} if it goes wrong at p.
   *
   * <p>The next value cannot start until this one's end is known, so the sign, the point and the
   * end are all found in the first word where they can be, and not by one load after another.
   */
  public int scan(byte[] in, int at) {
    long word = Words.get(in, at) ^ ZEROS;
    long unsigned = takeSign(word);
    long others = nonDigits(word) & unsigned;
    word &= unsigned;
    int stop = Words.firstFlagged(others);
    if (stop == 8) {
      significand = eightDigits(word);
      int point = accumulate(in, at + 8);
      return finish(
          in, at, point, Words.getByte(in, point) == '.' ? accumulate(in, point + 1) : point);
    } else if (Words.getByte(in, at + stop) != '.') {
      significand = firstDigits(word, stop);
      return finish(in, at, at + stop, at + stop);
    }
    long beforePoint = (others ^ (others - 1)) >>> 8;
    int second = Words.firstFlagged(others & (others - 1));
    significand = firstDigits((word & beforePoint) | ((word >>> 8) & ~beforePoint), second - 1);
    return finish(in, at, at + stop, second < 8 ? at + second : accumulate(in, at + 8));
  }

  /** Like {@link #scan}, and leaves the number's value unread. */
  int skip(byte[] in, int at) {
    long word = Words.get(in, at) ^ ZEROS;
    long others = nonDigits(word) & takeSign(word);
    int point = others == 0 ? skipDigits(in, at + 8) : at + Words.firstFlagged(others);
    if (Words.getByte(in, point) != '.') {
      return finish(in, at, point, point);
    }
    others &= others - 1;
    int end =
        others == 0 ? skipDigits(in, Math.max(point + 1, at + 8)) : at + Words.firstFlagged(others);
    return finish(in, at, point, end);
  }

  /** Notes the sign, and returns a mask of the other bytes. It has no branch: signs are random. */
  private long takeSign(long word) {
    sign = ((((int) word & 0xFF) ^ ('-' ^ '0')) - 1) >> 31;
    return ~(sign & 0xFFL);
  }

  private static int skipDigits(byte[] in, int at) {
    int p = at;
    int count;
    do {
      int inFirst = Words.firstFlagged(nonDigits(Words.get(in, p) ^ ZEROS));
      count =
          inFirst
              + (Words.firstFlagged(nonDigits(Words.get(in, p + 8) ^ ZEROS)) & -(inFirst >>> 3));
      p += count;
    } while (count == 16);
    return p;
  }

  /**
   * Checks the digits that end at {@code end}, with a point at {@code point} if that is earlier.
   */
  private int finish(byte[] in, int at, int point, int end) {
    int first = at - sign;
    int whole = point - first;
    // A zero may stand alone, and no other digit before the point may start with one.
    int zero = ((Words.getByte(in, first) ^ '0') - 1) >> 31;
    if (((whole - 1) | (zero & (1 - whole))) < 0) {
      return ~Math.min(point, first + 1);
    } else if (end == point + 1) {
      return ~end;
    }
    integer = end == point;
    exponent = Math.min(point + 1 - end, 0);
    digits = whole - exponent;
    return (Words.getByte(in, end) | 0x20) == 'e' || digits > MAX_DIGITS
        ? scanExponent(in, end)
        : end;
  }

  private int scanExponent(byte[] in, int at) {
    if (digits > MAX_DIGITS) {
      return ~at;
    }
    boolean negative = in[at + 1] == '-';
    int first = negative || in[at + 1] == '+' ? at + 2 : at + 1;
    int p = first;
    int power = 0;
    for (; in[p] >= '0' && in[p] <= '9'; p++) {
      power = Math.min(power * 10 + in[p] - '0', 100_000_000);
    }
    exponent += negative ? -power : power;
    integer = false;
    return p == first ? ~p : p;
  }

  /**
   * Adds a run of digits to the significand, 16 at a step: where it ends is too random to guess.
   */
  private int accumulate(byte[] in, int at) {
    int p = at;
    int count;
    do {
      long first = Words.get(in, p) ^ ZEROS;
      long second = Words.get(in, p + 8) ^ ZEROS;
      int inFirst = Words.firstFlagged(nonDigits(first));
      int inSecond = Words.firstFlagged(nonDigits(second)) & -(inFirst >>> 3);
      significand = append(append(significand, first, inFirst), second, inSecond);
      count = inFirst + inSecond;
      p += count;
    } while (count == 16);
    return p;
  }

  /** Flags the bytes above 9. Flags after a byte above ASCII may be wrong. */
  private static long nonDigits(long word) {
    return ((word + 0x76 * Words.ONES) | word) & Words.HIGH_BITS;
  }

  private static long append(long value, long word, int count) {
    return value * TENS[count] + firstDigits(word, count);
  }

  /** The value of a word's first digits. */
  private static long firstDigits(long word, int count) {
    int halfShift = 32 - 4 * count;
    return eightDigits(word << halfShift << halfShift);
  }

  /** The value of eight digits, one to a byte: neighbours are joined into twos, fours, eights. */
  private static long eightDigits(long word) {
    long twos = ((word * (1 + (10 << 8))) >>> 8) & 0x00FF00FF00FF00FFL;
    long fours = ((twos * (1 + (100 << 16))) >>> 16) & 0x0000FFFF0000FFFFL;
    return (fours * (1 + (10_000L << 32))) >>> 32;
  }

  /** Whether it is spelled with neither a point nor an exponent. */
  public boolean isInteger() {
    return integer;
  }

  /** Whether {@link #unscaled} holds all its digits. */
  public boolean fitsLong() {
    return digits <= 19 && significand >= 0;
  }

  /** The number is {@code unscaled() * 10^exponent()}. */
  public long unscaled() {
    return (significand ^ sign) - sign;
  }

  public int exponent() {
    return exponent;
  }

  /** The digits that are spelled, leading zeros included and the exponent not. */
  public int digits() {
    return digits;
  }

  /** The nearest double to the number last scanned, which is {@code in[from, to)}. */
  public double toDouble(byte[] in, int from, int to) {
    double value;
    if (digits <= 15 && exponent <= 0 && exponent >= -22) {
      // Both operands are exact, so the one rounding is the right one.
      value = (double) significand / EXACT_TENS[-exponent];
    } else {
      boolean fits = digits <= 19 || digits - leadingZeros(in, from - sign) <= 19;
      value = fits ? Reciprocals.divide(significand, -exponent) : -1;
      if (value < 0) {
        return JavaDoubleParser.parseDouble(in, from, to - from);
      }
    }
    return Double.longBitsToDouble(Double.doubleToRawLongBits(value) | ((long) sign << 63));
  }

  private static int leadingZeros(byte[] in, int at) {
    int p = at;
    while (in[p] == '0' || in[p] == '.') {
      p++;
    }
    return Math.max(p - at - 1, 0);
  }

  /** The nearest float to the number last scanned, which is {@code in[from, to)}. */
  public float toFloat(byte[] in, int from, int to) {
    // With float operands, rounding to a double first cannot change the result.
    boolean exact = digits <= 19 && significand >>> 24 == 0 && Math.abs(exponent) <= 10;
    return exact ? (float) toDouble(in, from, to) : JavaFloatParser.parseFloat(in, from, to - from);
  }

  /** Whether the number last scanned is a decimal beyond a double's range. */
  public boolean overflowsDouble(byte[] in, int from, int to) {
    return digits + exponent > 308
        && !integer
        && Double.isInfinite(JavaDoubleParser.parseDouble(in, from, to - from));
  }
}
