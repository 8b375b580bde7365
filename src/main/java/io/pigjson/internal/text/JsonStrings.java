package io.pigjson.internal.text;

/** The part of the grammar that lies between two quotes: escapes and UTF-8. */
final class JsonStrings {
  private static final int REPLACEMENT = 0xFFFD;

  /** By the letter after a backslash, the character that it stands for; else 0. */
  private static final byte[] UNESCAPED = new byte[256];

  /** The value of each hex digit; else -1. */
  private static final byte[] HEX = new byte[256];

  static {
    for (int b = 0; b < 256; b++) {
      int known = "\"\\/bfnrt".indexOf(b);
      UNESCAPED[b] = (byte) (known < 0 ? 0 : "\"\\/\b\f\n\r\t".charAt(known));
      HEX[b] = (byte) Character.digit(b, 16);
    }
  }

  /** Lone surrogate escapes in strings that were copied. */
  int replaced;

  /** Lone surrogate escapes in strings that were only checked. */
  int passedOver;

  /** Whether the last string that was only checked holds an escape. */
  boolean escaped;

  /** Whether it holds a character above ASCII. */
  boolean multiByte;

  /** What the last escape stands for; negative for a lone surrogate. */
  private int code;

  /** Checks the string whose quote is at {@code at}, and returns its end. */
  int skip(byte[] in, int at) {
    escaped = false;
    multiByte = false;
    int p = at + 1;
    while (true) {
      int plain = plainBytes(Words.get(in, p), Words.get(in, p + 8));
      if (Words.getByte(in, p + plain) == '"') {
        return p + plain + 1;
      }
      p = plain < 16 ? skipSpecial(in, p + plain) : skipPlain(in, p + 16);
    }
  }

  /**
   * How many of 16 bytes come before the first that needs a look. It has no branch: string lengths
   * are too random to predict, and one wrong guess costs more than scanning a second word.
   */
  private static int plainBytes(long first, long second) {
    int inFirst = Words.firstFlagged(Words.stringStops(first));
    return inFirst + (Words.firstFlagged(Words.stringStops(second)) & -(inFirst >>> 3));
  }

  /** Passes whole runs of 16 plain bytes, without waiting for one run's length to load the next. */
  private static int skipPlain(byte[] in, int at) {
    int p = at;
    while ((Words.stringStops(Words.get(in, p)) | Words.stringStops(Words.get(in, p + 8))) == 0) {
      p += 16;
    }
    return p;
  }

  private int skipSpecial(byte[] in, int at) {
    if (in[at] != '\\') {
      multiByte = true;
      return multiByteRun(in, at);
    }
    escaped = true;
    int end = escape(in, at);
    passedOver += code >>> 31;
    return end;
  }

  /** Checks the string whose quote is at {@code at}, appends its value, and returns its end. */
  int copy(byte[] in, int at, ByteBuilder out) {
    byte[] target = out.reserve(16);
    long first = Words.get(in, at + 1);
    long second = Words.get(in, at + 9);
    Words.put(target, out.size, first);
    Words.put(target, out.size + 8, second);
    int plain = plainBytes(first, second);
    out.size += plain;
    int p = at + 1 + plain;
    return Words.getByte(in, p) == '"' ? p + 1 : copyRest(in, p, out);
  }

  private int copyRest(byte[] in, int at, ByteBuilder out) {
    int p = at;
    byte[] target = out.bytes;
    int size = out.size;
    while (true) {
      if (size > target.length - Words.PADDING - 16) {
        out.size = size;
        target = out.reserve(16);
      }
      long first = Words.get(in, p);
      long second = Words.get(in, p + 8);
      Words.put(target, size, first);
      Words.put(target, size + 8, second);
      if ((Words.stringStops(first) | Words.stringStops(second)) == 0) {
        p += 16;
        size += 16;
        continue;
      }
      int plain = plainBytes(first, second);
      p += plain;
      size += plain;
      byte stop = Words.getByte(in, p);
      byte unescaped = UNESCAPED[Words.getByte(in, p + 1) & 0xFF];
      if (stop == '\\' && unescaped != 0) {
        Words.putByte(target, size++, unescaped);
        p += 2;
        continue;
      }
      out.size = size;
      if (stop == '"') {
        return p + 1;
      }
      p = copySpecial(in, p, out);
      target = out.bytes;
      size = out.size;
    }
  }

  private int copySpecial(byte[] in, int at, ByteBuilder out) {
    if (in[at] != '\\') {
      int end = multiByteRun(in, at);
      out.append(in, at, end);
      return end;
    }
    int p = at;
    do {
      p = escape(in, p);
      replaced += code >>> 31;
      out.appendCodePoint(code < 0 ? REPLACEMENT : code);
    } while (in[p] == '\\' && in[p + 1] == 'u');
    return p;
  }

  private int escape(byte[] in, int at) {
    byte letter = in[at + 1];
    if (letter != 'u') {
      code = UNESCAPED[letter & 0xFF];
      if (code == 0) {
        throw new MalformedJsonException(at + 1, "one of \" \\ / b f n r t u after a backslash");
      }
      return at + 2;
    }
    code = hex(in, at + 2);
    if (!Character.isSurrogate((char) code)) {
      return at + 6;
    }
    if (in[at + 6] == '\\' && in[at + 7] == 'u') {
      char low = (char) hex(in, at + 8);
      if (Character.isSurrogatePair((char) code, low)) {
        code = Character.toCodePoint((char) code, low);
        return at + 12;
      }
    }
    code = -1;
    return at + 6;
  }

  private static int hex(byte[] in, int at) {
    int digits = Words.getInt(in, at);
    int value =
        (HEX[digits & 0xFF] << 12)
            | (HEX[(digits >>> 8) & 0xFF] << 8)
            | (HEX[(digits >>> 16) & 0xFF] << 4)
            | HEX[digits >>> 24];
    if (value < 0) {
      int fault = at;
      while (HEX[in[fault] & 0xFF] >= 0) {
        fault++;
      }
      throw new MalformedJsonException(fault, "four hex digits after \\u");
    }
    return value;
  }

  private static int multiByteRun(byte[] in, int at) {
    if (in[at] >= 0) {
      boolean cut = in[at] == '\n' || in[at] == 0 || (in[at] == '\r' && in[at + 1] == '\n');
      throw new MalformedJsonException(
          at, cut ? "the string's closing quote" : "an escape in place of this control character");
    }
    return Utf8Grammar.skipRun(in, at);
  }
}
