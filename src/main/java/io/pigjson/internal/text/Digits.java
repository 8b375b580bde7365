package io.pigjson.internal.text;

import com.fasterxml.jackson.core.io.NumberOutput;

/** Spells numbers eight digits at a time. */
final class Digits {
  static final long ZEROS = '0' * Words.ONES;

  private static final long EIGHT = 100_000_000;
  private static final long SIXTEEN = EIGHT * EIGHT;

  private Digits() {}

  /** The eight digits of a number, one to a byte: it is halved into fours, twos and ones. */
  static long eight(int value) {
    long fours = (value / 10_000) | ((long) (value % 10_000) << 32);
    long hundreds = ((fours * 10_486) >>> 20) & 0x0000007F0000007FL;
    long twos = ((fours - 100 * hundreds) << 16) | hundreds;
    long tens = ((twos * 103) >>> 10) & 0x000F000F000F000FL;
    return ((twos - 10 * tens) << 8) | tens;
  }

  static void appendLong(long value, ByteBuilder out) {
    if (value >= 0 && value < EIGHT) {
      appendSmall((int) value, out);
    } else {
      out.size = NumberOutput.outputLong(value, out.reserve(20), out.size);
    }
  }

  /** Appends up to eight digits without branching on their count. */
  private static void appendSmall(int value, ByteBuilder out) {
    long digits = eight(value);
    int leadingZeros = Words.firstFlagged(digits | (1L << 56));
    out.appendWord((digits + ZEROS) >>> (8 * leadingZeros), 8 - leadingZeros);
  }

  /**
   * Appends the shortest digits that read back as a double, if Java would show it with no exponent;
   * else returns false. The library makes a String of each, at three times the cost.
   */
  static boolean appendPlainDouble(double value, ByteBuilder out) {
    double magnitude = Math.abs(value);
    if (!(magnitude >= 1e-3 && magnitude < 1e7)) {
      return false;
    }
    out.appendWord('-', (int) (Double.doubleToRawLongBits(value) >>> 63));
    int whole = (int) magnitude;
    appendSmall(whole, out);
    out.append('.');
    // No two decimals of 15 digits share a double, so one that reads back is the shortest.
    long scaled = (long) (magnitude * 1e8 + 0.5);
    if ((double) scaled / 1e8 == magnitude) {
      appendTrimmed(eight((int) (scaled - whole * EIGHT)), out);
    } else {
      appendLongFraction(magnitude, whole, out);
    }
    return true;
  }

  private static void appendTrimmed(long digits, ByteBuilder out) {
    out.appendWord(digits + ZEROS, 8 - (Long.numberOfLeadingZeros(digits | 1) >>> 3));
  }

  private static void appendLongFraction(double magnitude, int whole, ByteBuilder out) {
    int places = 16 - ((Math.getExponent(magnitude) * 1233) >> 12); // 1233 / 4096 is log10(2)
    places -= magnitude * JsonNumber.EXACT_TENS[places] >= 1e17 ? 1 : 0;
    long fraction = shortest(magnitude, JsonNumber.EXACT_TENS[places]);
    if (places > 16) {
      int extra = places - 16;
      out.appendWord((eight((int) (fraction / SIXTEEN)) + ZEROS) >>> (64 - 8 * extra), extra);
      fraction %= SIXTEEN;
    } else {
      fraction = (fraction - whole * JsonNumber.TENS[places]) * JsonNumber.TENS[16 - places];
    }
    long last = eight((int) (fraction % EIGHT));
    if (last == 0) {
      appendTrimmed(eight((int) (fraction / EIGHT)), out);
    } else {
      out.appendWord(eight((int) (fraction / EIGHT)) + ZEROS, 8);
      appendTrimmed(last, out);
    }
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
    if (Math.abs((double) (below - fifteen) + rest) < reach) {
      return fifteen;
    }
    return Math.abs((double) (below - sixteen) + rest) < reach
        ? sixteen
        : below + (long) (rest + 0.5);
  }
}
