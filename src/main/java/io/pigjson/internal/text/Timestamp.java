package io.pigjson.internal.text;

/** A date and time as it was written, reused from value to value, and its ISO 8601 scanner. */
public final class Timestamp {
  /** The {@link #offset} of a time that was written without one. */
  public static final int NO_OFFSET = Integer.MIN_VALUE;

  private static final int SECONDS_PER_DAY = 86_400;
  private static final int DAYS_FROM_YEAR_0_TO_1970 = 719_528;
  private static final int UTC_SUFFIX = 0x43545520; // " UTC"

  static final long DATE_SHAPE = 0x2D30302D30303030L; // "0000-00-"
  private static final long DATE_SEPARATORS = 0xFF0000FF00000000L;
  static final long CLOCK_SHAPE = 0x30303A30303A3030L; // "00:00:00"
  private static final long CLOCK_SEPARATORS = 0x0000FF0000FF0000L;
  private static final long NO_SECONDS = 0x30303A0000000000L; // ":00" after five bytes

  /** Days before each month and, last, in the year; for a common year and then a leap year. */
  private static final int[] DAYS_BEFORE = {
    0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365,
    0, 31, 60, 91, 121, 152, 182, 213, 244, 274, 305, 335, 366
  };

  private long localSeconds;
  private int nanos;
  private int offset;
  private boolean hasTime;
  private boolean finerThanNanos;

  /** Seconds since 1970 on the writer's clock. */
  public long localSeconds() {
    return localSeconds;
  }

  public int nanos() {
    return nanos;
  }

  /** Seconds east of UTC, or {@link #NO_OFFSET}. */
  public int offset() {
    return offset;
  }

  /** False for a date alone. */
  public boolean hasTime() {
    return hasTime;
  }

  /** Whether a digit past the nanosecond was not zero. */
  public boolean isFinerThanNanos() {
    return finerThanNanos;
  }

  public void set(long localSeconds, int nanos, int offset) {
    this.localSeconds = localSeconds;
    this.nanos = nanos;
    this.offset = offset;
    hasTime = true;
    finerThanNanos = false;
  }

  /**
   * Scans {@code 2026-01-02}, with {@code T} or a space and a time of day, with an offset. Returns
   * the end of the longest such prefix, or -1. The text must be padded.
   */
  public int scan(byte[] in, int at) {
    long date = pairs(Words.get(in, at), DATE_SHAPE, DATE_SEPARATORS);
    int century = (int) date & 0xFF;
    int yearOfCentury = (int) (date >>> 16) & 0xFF;
    int month = (int) (date >>> 40) & 0xFF;
    int day = twoDigits(in, at + 8);
    if (((month - 1) | (12 - month) | (day - 1)) < 0) {
      return -1;
    }

    int year = century * 100 + yearOfCentury;
    boolean leap = ((yearOfCentury == 0 ? century : yearOfCentury) & 3) == 0;
    int index = leap ? month + 12 : month - 1;
    if (day > DAYS_BEFORE[index + 1] - DAYS_BEFORE[index]) {
      return -1;
    }
    int leapDays = (year + 3) / 4 - (year + 99) / 100 + (year + 399) / 400;
    long days = 365L * year + leapDays + DAYS_BEFORE[index] + day - 1 - DAYS_FROM_YEAR_0_TO_1970;
    set(days * SECONDS_PER_DAY, 0, NO_OFFSET);
    hasTime = (in[at + 10] | 0x20) == 't' || in[at + 10] == ' ';
    return hasTime ? scanTime(in, at + 11) : at + 10;
  }

  private int scanTime(byte[] in, int at) {
    long word = Words.get(in, at);
    boolean hasSeconds = (byte) (word >>> 40) == ':';
    long clock =
        pairs(
            hasSeconds ? word : (word & 0xFFFFFFFFFFL) | NO_SECONDS, CLOCK_SHAPE, CLOCK_SEPARATORS);
    int hour = (int) clock & 0xFF;
    int minute = (int) (clock >>> 24) & 0xFF;
    int second = (int) (clock >>> 48) & 0xFF;
    if (((23 - hour) | (59 - minute) | (59 - second)) < 0) {
      return -1;
    }

    localSeconds += hour * 3600L + minute * 60L + second;
    int p = hasSeconds ? at + 8 : at + 5;
    if (hasSeconds && (in[p] == '.' || in[p] == ',') && isDigit(in[p + 1])) {
      p = scanFraction(in, p + 1);
    }
    if ((in[p] | 0x20) == 'z') {
      offset = 0;
      return p + 1;
    }
    return in[p] == '"' ? p : scanOffset(in, p);
  }

  private int scanFraction(byte[] in, int at) {
    int p = at;
    int value = 0;
    for (; isDigit(in[p]); p++) {
      if (p - at < 9) {
        value = value * 10 + in[p] - '0';
      } else {
        finerThanNanos |= in[p] != '0';
      }
    }
    nanos = value * (int) JsonNumber.TENS[Math.max(0, 9 - (p - at))];
    return p;
  }

  private int scanOffset(byte[] in, int at) {
    if (Words.getInt(in, at) == UTC_SUFFIX) {
      offset = 0;
      return at + 4;
    }
    int sign = in[at] == ' ' ? at + 1 : at;
    int hours = twoDigits(in, sign + 1);
    if ((in[sign] != '+' && in[sign] != '-') || hours < 0) {
      return at;
    }
    int p = sign + 3;
    int seconds = hours * 3600;
    for (int unit = 60; unit >= 1; unit /= 60) {
      int digits = in[p] == ':' ? p + 1 : p;
      int part = twoDigits(in, digits);
      if (part < 0 || part > 59) {
        break;
      }
      seconds += part * unit;
      p = digits + 2;
    }
    offset = in[sign] == '-' ? -seconds : seconds;
    return seconds < SECONDS_PER_DAY ? p : -1;
  }

  /**
   * In each byte, the value of the two digits that start there; all ones unless the word has the
   * separators of {@code shape} and digits between them.
   */
  private static long pairs(long word, long shape, long separators) {
    long digits = word ^ shape;
    long wrong =
        (((digits + 0x76 * Words.ONES) | digits) & Words.HIGH_BITS) | (digits & separators);
    return wrong == 0 ? digits * 10 + (digits >>> 8) : -1;
  }

  /** The value of two digits, or a negative number. */
  private static int twoDigits(byte[] in, int at) {
    int tens = in[at] - '0';
    int ones = in[at + 1] - '0';
    return (tens * 10 + ones) | ((tens | ones | (9 - tens) | (9 - ones)) >> 31);
  }

  private static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }
}
