package io.pigjson.internal.text;

import java.math.BigInteger;

/**
 * Divides by powers of ten, for digits that are too many for a double, as the 17 that programs
 * print are. The library has the same idea, but would scan the digits a second time.
 */
final class Reciprocals {
  private static final int POWERS = 48;
  private static final long LOW_HALF = 0xFFFFFFFFL;

  /**
   * The first 64 bits of ten to the minus i, which is that number over two to {@code SHIFTS[i]}.
   */
  private static final long[] BITS = new long[POWERS];

  private static final int[] SHIFTS = new int[POWERS];

  static {
    for (int i = 0; i < POWERS; i++) {
      BigInteger power = BigInteger.TEN.pow(i);
      SHIFTS[i] = 63 + power.subtract(BigInteger.ONE).bitLength();
      BITS[i] = BigInteger.ONE.shiftLeft(SHIFTS[i]).divide(power).longValue();
    }
  }

  private Reciprocals() {}

  /** The nearest double to an unsigned number over ten to a power; -1 if that cannot be told. */
  static double divide(long dividend, int power) {
    if (power < 0 || power >= POWERS) {
      return -1;
    }
    int zeros = Long.numberOfLeadingZeros(dividend);
    long a = dividend << zeros;
    long b = BITS[power];
    long crossed = (((a >>> 32) * (b & LOW_HALF)) >>> 32) + (((a & LOW_HALF) * (b >>> 32)) >>> 32);
    long product = ((a >>> 32) * (b >>> 32) + crossed) >>> 1;
    // The bits that were cut off add less than 3. If both ends round alike, so does all between.
    double rounded = (double) product;
    long scale = (long) (65 - zeros - SHIFTS[power]) << 52;
    return rounded == (double) (product + 3)
        ? Double.longBitsToDouble(Double.doubleToRawLongBits(rounded) + scale)
        : -1;
  }
}
