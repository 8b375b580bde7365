package io.pigjson.internal.text;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaFloatParser;

/** The grammar of a number, and the value of the last one scanned: digits are read as checked. */
public final class JsonNumber {
  /** The most digits that a number, or its expansion, may have. */
  public static final int MAX_DIGITS = 1000;

  static final long[] TENS = new long[19];
  private static final double[] EXACT_TENS = new double[23];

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

  /** All the digits as one integer; meaningless past 19 of them. */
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

  /** Scans the number at {@code at}. Returns its end, or {@code ~p} if it goes wrong at p. */
  public int scan(byte[] in, int at) {
    sign = (((in[at] & 0xFF) ^ '-') - 1) >> 31; // no branch: signs are often random
    int first = at - sign;
    significand = 0;
    int p = accumulate(in, first);
    int count = p - first;
    if (count == 0 || (in[first] == '0' & count > 1)) {
      return ~(first + Math.min(count, 1));
    }
    exponent = 0;
    integer = true;
    if (in[p] == '.') {
      int fraction = p + 1;
      p = accumulate(in, fraction);
      if (p == fraction) {
        return ~p;
      }
      count += p - fraction;
      exponent = fraction - p;
      integer = false;
    }
    digits = count;
    return (in[p] | 0x20) == 'e' || count > MAX_DIGITS ? scanExponent(in, p) : p;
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

  /** Adds a run of digits to the significand, up to eight at a time. */
  private int accumulate(byte[] in, int at) {
    long value = significand;
    int p = at;
    while (true) {
      long word = Words.get(in, p) ^ ('0' * Words.ONES);
      long others = ((word + 0x76 * Words.ONES) | word) & Words.HIGH_BITS;
      if (others != 0) {
        int count = Words.firstFlagged(others);
        significand = value * TENS[count] + eightDigits(word << (63 - 8 * count) << 1);
        return p + count;
      }
      value = value * 100_000_000 + eightDigits(word);
      p += 8;
    }
  }

  /** The value of eight digits, one to a byte: neighbours are joined into twos, fours, eights. */
  private static long eightDigits(long word) {
    long twos = (word * (1 + (10 << 8)) >>> 8) & 0x00FF00FF00FF00FFL;
    long fours = (twos * (1 + (100 << 16)) >>> 16) & 0x0000FFFF0000FFFFL;
    return fours * (1 + (10_000L << 32)) >>> 32;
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
    if (digits > 19 || significand >>> 53 != 0 || exponent < -22 || exponent > 22) {
      return JavaDoubleParser.parseDouble(in, from, to - from);
    }
    // Both operands are exact, so the one rounding is the right one.
    double value =
        exponent <= 0
            ? (double) significand / EXACT_TENS[-exponent]
            : (double) significand * EXACT_TENS[exponent];
    return Double.longBitsToDouble(Double.doubleToRawLongBits(value) | ((long) sign << 63));
  }

  /** The nearest float to the number last scanned, which is {@code in[from, to)}. */
  public float toFloat(byte[] in, int from, int to) {
    // With float operands, rounding to a double first cannot change the result.
    boolean exact = digits <= 19 && significand >>> 24 == 0 && Math.abs(exponent) <= 10;
    return exact ? (float) toDouble(in, from, to) : JavaFloatParser.parseFloat(in, from, to - from);
  }

  /** Whether the number last scanned is a decimal beyond a double's range. */
  public boolean overflowsDouble(byte[] in, int from, int to) {
    return digits + exponent > 308 && !integer && Double.isInfinite(toDouble(in, from, to));
  }
}
