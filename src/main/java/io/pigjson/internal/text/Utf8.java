package io.pigjson.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/**
 * Makes Strings of UTF-8 that the parser has already checked. The JDK's decoder checks it again,
 * and goes byte by byte through all of a text that has one character above ASCII; that was 40% of
 * the time to load prose.
 */
public final class Utf8 {
  /** From here on, the JDK's vector instructions widen ASCII faster than words do. */
  private static final int LONG_RUN = 96;

  private final CharsetDecoder widener = ISO_8859_1.newDecoder();
  private char[] chars = new char[0];

  /** A String of bytes that are all ASCII. */
  @SuppressWarnings("deprecation") // the only constructor that copies bytes and does no more
  public static String ascii(byte[] bytes, int from, int to) {
    return new String(bytes, 0, from, to - from);
  }

  /** A String of valid, padded UTF-8 that may well be ASCII. */
  public String decodeAny(byte[] bytes, int from, int to) {
    boolean isAscii =
        to - from <= 16
            ? (((Words.get(bytes, from) & Words.firstBytes(to - from))
                        | (Words.get(bytes, from + 8) & Words.firstBytes(to - from - 8)))
                    & Words.HIGH_BITS)
                == 0
            : Words.indexOfNonAscii(bytes, from, to) == to;
    return isAscii ? ascii(bytes, from, to) : decode(bytes, from, to);
  }

  /** A String of valid, padded UTF-8. */
  public String decode(byte[] bytes, int from, int to) {
    if (chars.length < to - from + 8) {
      chars = new char[to - from + 64];
    }
    char[] out = chars;
    int size = 0;
    int p = from;
    while (p < to) {
      long word = Words.get(bytes, p);
      if (to - p > LONG_RUN && Words.startsAscii(bytes, p)) {
        int run = Words.indexOfNonAscii(bytes, p, to) - p;
        widener.decode(ByteBuffer.wrap(bytes, p, run), CharBuffer.wrap(out, size, run), false);
        p += run;
        size += run;
        continue;
      }
      Words.putWidened(out, size, word);
      if ((word & Words.HIGH_BITS) == 0) {
        p += 8;
        size += 8;
        continue;
      }
      int ascii = Words.firstFlagged(word & Words.HIGH_BITS);
      p += ascii;
      size += ascii;
      while (p < to && bytes[p] < 0) {
        int next = Words.getInt(bytes, p);
        int two = ((next & 0x1F) << 6) | ((next >> 8) & 0x3F);
        int three = ((two & 0x3FF) << 6) | ((next >> 16) & 0x3F);
        if ((next & 0x20) == 0) {
          out[size++] = (char) two;
          p += 2;
        } else if ((next & 0x10) == 0) {
          out[size++] = (char) three;
          p += 3;
        } else {
          size += Character.toChars(((three & 0x7FFF) << 6) | ((next >> 24) & 0x3F), out, size);
          p += 4;
        }
      }
    }
    // Whatever was passed beyond the end was ASCII: one char to a byte.
    return new String(out, 0, size - (p - to));
  }
}
