package io.pigjson.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.time.LocalDate;

/** Spells JSON scalars into a reused buffer. Callers add the punctuation between them. */
public final class JsonOutput extends ByteBuilder {
  private static final byte[] HEX = "0123456789ABCDEF".getBytes(UTF_8);
  private static final long ZEROS = Digits.ZEROS;
  private static final long ABOVE_ASCII = 0xFF80FF80FF80FF80L;

  private static final int SHORT = 12;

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
    Digits.appendLong(value, this);
  }

  /** Writes the shortest digits that read back the same; NaN and infinities are quoted. */
  public void writeDouble(double value) {
    if (!Digits.appendPlainDouble(value, this)) {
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
    if (length > SHORT || !writeShortPlain(text, length)) {
      writeAnyString(text, length);
    }
  }

  /** For a few chars, a loop is cheaper than the bulk copy that word-wise writing starts with. */
  private boolean writeShortPlain(String text, int length) {
    byte[] out = reserve(length + 2);
    int start = size + 1;
    int special = 0;
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      special |= (0x7F - c) | ((c ^ 2) - 0x21) | ((c ^ '\\') - 1);
      Words.putByte(out, start + i, c);
    }
    if (special < 0) {
      return false;
    }
    out[size] = '"';
    out[start + length] = '"';
    size = start + length + 1;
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
      long digits = Digits.eight(year * 10_000 + date.getMonthValue() * 100 + date.getDayOfMonth());
      appendWord(digits + ZEROS, 4);
      writePair('-', digits >>> 32);
      writePair('-', digits >>> 48);
    }
    writeClock('T', (int) Math.floorMod(localSeconds, 86_400L), true);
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

  private void writeClock(char lead, int seconds, boolean withSeconds) {
    long digits = Digits.eight(seconds / 3600 * 10_000 + seconds / 60 % 60 * 100 + seconds % 60);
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
