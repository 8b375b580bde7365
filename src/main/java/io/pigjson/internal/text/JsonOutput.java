package io.pigjson.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.time.LocalDate;

/** Spells JSON scalars into a reused buffer. Callers add the punctuation between them. */
public final class JsonOutput extends ByteBuilder {
  private static final byte[] HEX = "0123456789ABCDEF".getBytes(UTF_8);
  private static final long ZEROS = Digits.ZEROS;
  private static final long ABOVE_ASCII = 0xFF80FF80FF80FF80L;

  private char[] chars = new char[0];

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
    size = Digits.putLong(value, reserve(Digits.LONGEST), size);
  }

  /** Writes the shortest digits that read back the same; NaN and infinities are quoted. */
  public void writeDouble(double value) {
    if (Digits.isPlain(value)) {
      size = Digits.putPlainDouble(value, reserve(Digits.LONGEST), size);
    } else {
      writeFloating(NumberOutput.toString(value, true), Double.isFinite(value));
    }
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
    if (!Words.isLatin1(text) || !writePlain(text, length)) {
      writeAnyString(text, length);
    }
  }

  /** Copies a Latin-1 text as it is, and keeps the copy if that proves to be right. */
  @SuppressWarnings("deprecation") // the only copy from a String into an existing byte array
  private boolean writePlain(String text, int length) {
    text.getBytes(0, length, reserve(length + 2), size + 1);
    return quoteIfPlain(length);
  }

  /** Puts quotes around bytes that lie one past the end, if all of them are plain ASCII. */
  private boolean quoteIfPlain(int length) {
    byte[] out = bytes;
    int end = size + 1 + length;
    long stops = 0;
    int p = size + 1;
    for (; p < end - 16; p += 16) {
      stops |= Words.stringStops(Words.get(out, p)) | Words.stringStops(Words.get(out, p + 8));
    }
    stops |= Words.stringStops(Words.get(out, p)) & Words.firstBytes(end - p);
    stops |= Words.stringStops(Words.get(out, p + 8)) & Words.firstBytes(end - p - 8);
    if (stops != 0) {
      return false;
    }
    Words.putByte(out, size, '"');
    Words.putByte(out, end, '"');
    size = end + 1;
    return true;
  }

  private void writeAnyString(String text, int length) {
    if (chars.length < length + 8) {
      chars = new char[length + 64];
    }
    text.getChars(0, length, chars, 0);
    chars[length] = '"';
    reserve(length + 2)[size++] = '"';
    int i = copyPlain(0);
    while (i < length) {
      do {
        int code = Character.codePointAt(chars, i, length);
        i += Character.charCount(code);
        writeCharacter(code);
      } while (chars[i] >= 0x80);
      reserve(length - i + 1);
      i = copyPlain(i);
    }
    bytes[size++] = '"';
  }

  /** Copies chars, eight at a time, up to one that is not plain ASCII, and returns its index. */
  private int copyPlain(int from) {
    char[] in = chars;
    byte[] out = bytes;
    int shift = size - from;
    for (int i = from; ; i += 8) {
      long low = Words.get(in, i);
      long high = Words.get(in, i + 4);
      long word = narrow(low) | (narrow(high) << 32);
      Words.put(out, i + shift, word);
      long stops = Words.stringStops(word);
      if ((stops | ((low | high) & ABOVE_ASCII)) != 0) {
        int inLow = Long.numberOfTrailingZeros(low & ABOVE_ASCII) >>> 4;
        int ascii =
            inLow + ((Long.numberOfTrailingZeros(high & ABOVE_ASCII) >>> 4) & -(inLow >>> 2));
        int end = i + Math.min(ascii, Words.firstFlagged(stops));
        size = end + shift;
        return end;
      }
    }
  }

  /** Four chars as four bytes. One above 0xFF spoils its own byte and the next. */
  private static long narrow(long fourChars) {
    long pairs = (fourChars | (fourChars >>> 8)) & 0x0000FFFF0000FFFFL;
    return (pairs | (pairs >>> 16)) & 0xFFFFFFFFL;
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
    System.arraycopy(text, from, reserve(to - from + 2), size + 1, to - from);
    return quoteIfPlain(to - from) || writeAnyUtf8(text, from, to);
  }

  private boolean writeAnyUtf8(byte[] text, int from, int to) {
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
        p = bytes[p] < 0 ? Utf8Grammar.skipRun(bytes, p) : p + 1;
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
    long day = Math.floorDiv(localSeconds, 86_400L);
    append('"');
    writeDate(LocalDate.ofEpochDay(day));
    writeClock('T', (int) (localSeconds - day * 86_400), true);
    if (fractionDigits > 0) {
      append('.');
      appendWord(Digits.eight(nanos / 10) + ZEROS, Math.min(fractionDigits, 8));
      appendWord('0' + nanos % 10, fractionDigits / 9);
    }
    if (offset == 0) {
      append('Z');
    } else if (offset != Timestamp.NO_OFFSET) {
      writeClock(offset < 0 ? '-' : '+', Math.abs(offset), offset % 60 != 0);
    }
    append('"');
  }

  private void writeDate(LocalDate date) {
    int year = date.getYear();
    if (year < 0 || year > 9999) {
      writeAscii(date.toString());
      return;
    }
    long digits = Digits.eight(year * 10_000 + date.getMonthValue() * 100 + date.getDayOfMonth());
    appendWord(
        Timestamp.DATE_SHAPE + (digits & 0xFFFFFFFFL) + ((digits & (0xFFFFL << 32)) << 8), 8);
    appendWord((digits + ZEROS) >>> 48, 2);
  }

  private void writeClock(char lead, int seconds, boolean withSeconds) {
    long digits = Digits.eight(seconds / 3600 * 10_000 + seconds / 60 % 60 * 100 + seconds % 60);
    long spread =
        ((digits >>> 16) & 0xFFFF) | ((digits >>> 8) & (0xFFFFL << 24)) | (digits & (-1L << 48));
    append(lead);
    appendWord(Timestamp.CLOCK_SHAPE + spread, withSeconds ? 8 : 5);
  }
}
