package io.pigjson.internal.text;

/** The part of the grammar that lies between two quotes: escapes and UTF-8. */
final class JsonStrings {
  private static final int REPLACEMENT = 0xFFFD;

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
      out.size = size + plain;
      if (Words.getByte(in, p) == '"') {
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
    } while (in[p] == '\\');
    return p;
  }

  private int escape(byte[] in, int at) {
    byte letter = in[at + 1];
    if (letter != 'u') {
      code = shortEscape(letter, at + 1);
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

  private static int shortEscape(byte letter, int at) {
    switch (letter) {
      case '"':
      case '\\':
      case '/':
        return letter;
      case 'n':
        return '\n';
      case 't':
        return '\t';
      case 'r':
        return '\r';
      case 'b':
        return '\b';
      case 'f':
        return '\f';
      default:
        throw new MalformedJsonException(at, "one of \" \\ / b f n r t u after a backslash");
    }
  }

  private static int hex(byte[] in, int at) {
    int value = 0;
    for (int p = at; p < at + 4; p++) {
      int digit = Character.digit(in[p] & 0xFF, 16);
      if (digit < 0) {
        throw new MalformedJsonException(p, "four hex digits after \\u");
      }
      value = (value << 4) | digit;
    }
    return value;
  }

  /** Checks characters above ASCII, and the single spaces between words of them. */
  private static int multiByteRun(byte[] in, int at) {
    if (in[at] >= 0) {
      boolean cut = in[at] == '\n' || in[at] == 0 || (in[at] == '\r' && in[at + 1] == '\n');
      throw new MalformedJsonException(
          at, cut ? "the string's closing quote" : "an escape in place of this control character");
    }
    int p = at;
    do {
      p = multiByte(in, p);
      p += in[p] == ' ' ? 1 : 0;
    } while (in[p] < 0);
    return p;
  }

  /** Checks one character above ASCII against the Unicode standard's table of well-formed UTF-8. */
  static int multiByte(byte[] in, int at) {
    int word = Words.getInt(in, at);
    if ((word & 0xC0E0) == 0x80C0 && (word & 0x1E) != 0) {
      return at + 2;
    }
    int range = word & 0x200F; // 0 is an overlong form, 0x200D a surrogate
    if ((word & 0xC0C0F0) == 0x8080E0 && range != 0 && range != 0x200D) {
      return at + 3;
    }
    int plane = ((word & 7) << 2) | ((word >> 12) & 3);
    if ((word & 0xC0C0C0F8) == 0x808080F0 && plane >= 1 && plane <= 16) {
      return at + 4;
    }
    throw new MalformedJsonException(at, JsonCursor.VALID_UTF8);
  }
}
