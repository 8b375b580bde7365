package io.pigjson.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.time.LocalDate;

/** Spells JSON scalars into a reused buffer. Callers add the punctuation between them. */
public final class JsonOutput extends ByteBuilder {
  private static final byte[] HEX = "0123456789ABCDEF".getBytes(UTF_8);
  private static final long ZEROS = '0' * Words.ONES;
  private static final long EIGHT_DIGITS = 100_000_000;

  /** A comma, a quoted key and its colon, to be encoded once and appended many times. */
  public static ByteBuilder member(String key) {
    JsonOutput out = new JsonOutput();
    out.append(',');
    out.writeString(key);
    out.append(':');
    return out;
  }

  /**
   * Closes an object or an array that began at {@code start} and whose items were each written
   * after a comma. The first comma becomes the opening bracket.
   */
  public void closeContainer(int start, char opener, char closer) {
    if (size == start) {
      append(opener);
    } else {
      bytes[start] = (byte) opener;
    }
    append(closer);
  }

  public void writeNull() {
    appendWord(0x6C6C756E, 4);
  }

  public void writeBoolean(boolean value) {
    appendWord(value ? 0x65757274 : 0x65736C6166L, value ? 4 : 5);
  }

  public void writeLong(long value) {
    if (value >= 0 && value < EIGHT_DIGITS) {
      writeSmall((int) value);
    } else {
      size = NumberOutput.outputLong(value, reserve(20), size);
    }
  }

  /** Writes up to eight digits without branching on their count. */
  private void writeSmall(int value) {
    long digits = eightDigits(value);
    int leadingZeros = Words.firstFlagged(digits | (1L << 56));
    appendWord((digits + ZEROS) >>> (8 * leadingZeros), 8 - leadingZeros);
  }

  /** The eight digits of a number, one to a byte: it is halved into fours, twos and ones. */
  private static long eightDigits(int value) {
    long fours = (value / 10_000) | ((long) (value % 10_000) << 32);
    long hundreds = ((fours * 10_486) >>> 20) & 0x0000007F0000007FL;
    long twos = ((fours - 100 * hundreds) << 16) | hundreds;
    long tens = ((twos * 103) >>> 10) & 0x000F000F000F000FL;
    return ((twos - 10 * tens) << 8) | tens;
  }

  /** Writes the shortest digits that read back the same; NaN and infinities are quoted. */
  public void writeDouble(double value) {
    double magnitude = Math.abs(value);
    if (magnitude >= 1e-3 && magnitude < 1e7) {
      // No two decimals of 15 digits share a double, so one that reads back is the shortest.
      long scaled = (long) (magnitude * 1e8 + 0.5);
      if ((double) scaled / 1e8 == magnitude) {
        if (value < 0) {
          append('-');
        }
        writeSmall((int) (scaled / EIGHT_DIGITS));
        append('.');
        long fraction = eightDigits((int) (scaled % EIGHT_DIGITS));
        appendWord(fraction + ZEROS, 8 - (Long.numberOfLeadingZeros(fraction | 1) >>> 3));
        return;
      }
    }
    writeFloating(NumberOutput.toString(value, true), Double.isFinite(value));
  }

  public void writeFloat(float value) {
    writeFloating(NumberOutput.toString(value, true), Float.isFinite(value));
  }

  private void writeFloating(String text, boolean finite) {
    if (finite) {
      writeAscii(text);
    } else {
      writeString(text);
    }
  }

  /** Writes ASCII text, such as a number, as it is. */
  @SuppressWarnings("deprecation") // the only copy from a String into an existing byte array
  public void writeAscii(String text) {
    text.getBytes(0, text.length(), reserve(text.length()), size);
    size += text.length();
  }

  /** Writes a quoted string. A lone surrogate, which UTF-8 cannot hold, is written as an escape. */
  public void writeString(String text) {
    int length = text.length();
    byte[] out = reserve(length + 2);
    int start = size + 1;
    out[size] = '"';
    int i = 0;
    for (; i < length; i++) {
      char c = text.charAt(i);
      if (c >= 0x80 || c < ' ' || c == '"' || c == '\\') {
        break;
      }
      out[start + i] = (byte) c;
    }
    size = start + i;
    while (i < length) {
      int code = text.codePointAt(i);
      i += Character.charCount(code);
      writeCharacter(code);
    }
    append('"');
  }

  private void writeCharacter(int code) {
    if (code < ' ' || code == '"' || code == '\\' || (code >> 11) == 0xD800 >> 11) {
      writeEscape(code);
    } else {
      appendCodePoint(code);
    }
  }

  private void writeEscape(int code) {
    append('\\');
    int known = "\"\\\n\t\r\b\f".indexOf(code);
    append(known < 0 ? 'u' : "\"\\ntrbf".charAt(known));
    for (int shift = 12; known < 0 && shift >= 0; shift -= 4) {
      append((char) HEX[(code >> shift) & 15]);
    }
  }

  /** Writes UTF-8 as a quoted string. Returns false, having written nothing, for other bytes. */
  public boolean writeUtf8(byte[] text, int from, int to) {
    int start = size;
    append('"');
    int plain = from;
    int high = 0;
    for (int i = from; i < to; i++) {
      byte b = text[i];
      high |= b;
      if (b >= 0 && (b < ' ' || b == '"' || b == '\\')) {
        append(text, plain, i);
        writeEscape(b);
        plain = i + 1;
      }
    }
    append(text, plain, to);
    append('"');
    try {
      for (int p = start; high < 0 && p < size; ) {
        p = bytes[p] < 0 ? JsonStrings.multiByte(bytes, p) : p + 1;
      }
      return true;
    } catch (MalformedJsonException notUtf8) {
      size = start;
      return false;
    }
  }

  /**
   * Writes a quoted ISO 8601 time.
   *
   * @param fractionDigits how many digits of {@code nanos} to write, 0 to 9
   * @param offset seconds east of UTC, or {@link Timestamp#NO_OFFSET}
   */
  public void writeTimestamp(long localSeconds, int nanos, int fractionDigits, int offset) {
    LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(localSeconds, 86_400L));
    int year = date.getYear();
    append('"');
    if (year < 0 || year > 9999) {
      writeAscii(date.toString());
    } else {
      long digits = eightDigits(year * 10_000 + date.getMonthValue() * 100 + date.getDayOfMonth());
      appendWord(digits + ZEROS, 4);
      writePair('-', digits >>> 32);
      writePair('-', digits >>> 48);
    }
    writeClock('T', (int) Math.floorMod(localSeconds, 86_400L), true);
    if (fractionDigits > 0) {
      append('.');
      appendWord(eightDigits(nanos / 10) + ZEROS, Math.min(fractionDigits, 8));
      appendWord('0' + nanos % 10, fractionDigits / 9);
    }
    if (offset == 0) {
      append('Z');
    } else if (offset != Timestamp.NO_OFFSET) {
      writeClock(offset < 0 ? '-' : '+', Math.abs(offset), offset % 60 != 0);
    }
    append('"');
  }

  private void writeClock(char lead, int seconds, boolean withSeconds) {
    long digits = eightDigits(seconds / 3600 * 10_000 + seconds / 60 % 60 * 100 + seconds % 60);
    writePair(lead, digits >>> 16);
    writePair(':', digits >>> 32);
    if (withSeconds) {
      writePair(':', digits >>> 48);
    }
  }

  private void writePair(char lead, long digits) {
    appendWord(lead | ((digits + ZEROS) << 8), 3);
  }
}
