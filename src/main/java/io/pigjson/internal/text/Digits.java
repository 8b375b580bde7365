package io.pigjson.internal.text;

import com.fasterxml.jackson.core.io.NumberOutput;

/** Spells numbers eight digits at a time. */
final class Digits {
  static final long ZEROS = '0' * Words.ONES;

  /** The most bytes that are written for one number. */
  static final int LONGEST = 32;

  private static final long EIGHT = 100_000_000;
  private static final long SIXTEEN = EIGHT * EIGHT;

  /** Each number below 10,000 as four digits, one to a byte. */
  private static final int[] FOURS = fours();

  private Digits() {}

  /** The eight digits of a number, one to a byte. */
  static long eight(int value) {
    int high = (int) ((value * 109_951_163L) >>> 40); // divides by 10,000
    return FOURS[high] | ((long) FOURS[value - 10_000 * high] << 32);
  }

  private static int[] fours() {
    int[] fours = new int[10_000];
    for (int i = 1; i < fours.length; i++) {
      fours[i] = (fours[i / 10] >>> 8) | ((i % 10) << 24);
    }
    return fours;
  }

  /** Writes a number at a position, and returns its end. */
  static int putLong(long value, byte[] out, int at) {
    if (value >= 0 && value < EIGHT) {
      return putSmall((int) value, out, at);
    }
    return NumberOutput.outputLong(value, out, at);
  }

  /** Writes up to eight digits without branching on their count. */
  private static int putSmall(int value, byte[] out, int at) {
    long digits = eight(value);
    int leadingZeros = Words.firstFlagged(digits | (1L << 56));
    Words.put(out, at, (digits + ZEROS) >>> (8 * leadingZeros));
    return at + 8 - leadingZeros;
  }

  /** Whether Java shows a double with no exponent. */
  static boolean isPlain(double value) {
    double magnitude = Math.abs(value);
    return magnitude >= 1e-3 && magnitude < 1e7;
  }

  /**
   * Writes the shortest digits that read back as a {@linkplain #isPlain plain} double, and returns
   * their end. The library makes a String of each, at three times the cost.
   */
  static int putPlainDouble(double value, byte[] out, int at) {
    double magnitude = Math.abs(value);
    int whole = (int) magnitude;
    Words.putByte(out, at, '-');
    int point = putSmall(whole, out, at + (int) (Double.doubleToRawLongBits(value) >>> 63));
    Words.putByte(out, point, '.');
    // No two decimals of 15 digits share a double, so one that reads back is the shortest.
    long scaled = (long) (magnitude * 1e8 + 0.5);
    return (double) scaled / 1e8 == magnitude
        ? putTrimmed(eight((int) (scaled - whole * EIGHT)), out, point + 1)
        : putLongFraction(magnitude, whole, out, point + 1);
  }

  private static int putTrimmed(long digits, byte[] out, int at) {
    Words.put(out, at, digits + ZEROS);
    return at + 8 - (Long.numberOfLeadingZeros(digits | 1) >>> 3);
  }

  private static int putLongFraction(double magnitude, int whole, byte[] out, int at) {
    int places = 16 - ((Math.getExponent(magnitude) * 1233) >> 12); // 1233 / 4096 is log10(2)
    places -= magnitude * JsonNumber.EXACT_TENS[places] >= 1e17 ? 1 : 0;
    long fraction = shortest(magnitude, JsonNumber.EXACT_TENS[places]);
    int p = at;
    if (places > 16) {
      int extra = places - 16;
      Words.put(out, p, (eight((int) (fraction / SIXTEEN)) + ZEROS) >>> (64 - 8 * extra));
      p += extra;
      fraction %= SIXTEEN;
    } else {
      fraction = (fraction - whole * JsonNumber.TENS[places]) * JsonNumber.TENS[16 - places];
    }
    long first = eight((int) (fraction / EIGHT));
    long last = eight((int) (fraction % EIGHT));
    Words.put(out, p, first + ZEROS);
    return last == 0 ? putTrimmed(first, out, p) : putTrimmed(last, out, p + 8);
  }

  /**
   * The 17 digits of {@code magnitude * scale}, rounded to 15 or else 16 if that stays nearer to it
   * than to the next double.
   */
  private static long shortest(double magnitude, double scale) {
    double product = magnitude * scale;
    double error = ExactProduct.error(magnitude, scale, product);
    double floor = Math.floor(error);
    long below = (long) product + (long) floor;
    double rest = error - floor; // the exact product is below + rest
    double reach = Math.ulp(magnitude) / 2 * scale;
    long fifteen = (below + 50) / 100 * 100;
    long sixteen = (below + 5) / 10 * 10;
    // Which of the three it is cannot be guessed, so the choice is made with masks.
    long seventeen = below + (long) (rest + 0.5);
    long nearest = choose(Math.abs((double) (below - sixteen) + rest) - reach, sixteen, seventeen);
    return choose(Math.abs((double) (below - fifteen) + rest) - reach, fifteen, nearest);
  }

  private static long choose(double sign, long ifNegative, long otherwise) {
    return otherwise + ((ifNegative - otherwise) & (Double.doubleToRawLongBits(sign) >> 63));
  }
}
