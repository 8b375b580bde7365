package io.pigjson.internal.text;

/** Dekker's exact product of two doubles. Java 8 has no fused multiply-add. */
final class ExactProduct {
  private static final double SPLITTER = 0x1p27 + 1;

  private ExactProduct() {}

  /** Exactly {@code a * b - product}, where {@code product} is {@code a * b} as it was rounded. */
  static double error(double a, double b, double product) {
    double aHigh = upperHalf(a);
    double bHigh = upperHalf(b);
    double aLow = a - aHigh;
    double bLow = b - bHigh;
    return aLow * bLow - (((product - aHigh * bHigh) - aLow * bHigh) - aHigh * bLow);
  }

  private static double upperHalf(double value) {
    double scaled = value * SPLITTER;
    return scaled - (scaled - value);
  }
}
