package io.pigjson.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A growing run of bytes that always keeps {@link Words#PADDING} spare bytes behind it. */
public class ByteBuilder {
  private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

  byte[] bytes = new byte[2 * Words.PADDING];
  int size;

  /** The most that {@link #size} may be before the array must grow. */
  private int limit = Words.PADDING;

  /** The array behind the content; another one after the builder has grown. */
  public final byte[] bytes() {
    return bytes;
  }

  public final int size() {
    return size;
  }

  /**
   * Cuts the content, or extends it over bytes written into {@linkplain #reserve reserved} room.
   */
  public final void setSize(int size) {
    this.size = size;
  }

  /** Makes room for {@code count} more bytes, and returns the array. */
  public final byte[] reserve(int count) {
    return count > limit - size ? grow(count) : bytes;
  }

  private byte[] grow(int count) {
    long needed = (long) size + count + Words.PADDING;
    if (needed > LARGEST_ARRAY) {
      throw new IllegalStateException("One record or batch needs more than 2 GB");
    }
    long roomy = Math.min(bytes.length + (long) (bytes.length >> 1), LARGEST_ARRAY);
    bytes = Arrays.copyOf(bytes, (int) Math.max(needed, roomy));
    limit = bytes.length - Words.PADDING;
    return bytes;
  }

  /** Appends an ASCII character. */
  public final void append(char ascii) {
    Words.putByte(reserve(1), size++, ascii);
  }

  public final void append(byte[] source) {
    append(source, 0, source.length);
  }

  public final void append(byte[] source, int from, int to) {
    System.arraycopy(source, from, reserve(to - from), size, to - from);
    size += to - from;
  }

  /** Appends a short text, such as a key, faster than an array copy would. */
  public final void append(ByteBuilder text) {
    byte[] target = reserve(text.size);
    int i = 0;
    do {
      Words.put(target, size + i, Words.get(text.bytes, i));
      Words.put(target, size + i + 8, Words.get(text.bytes, i + 8));
      i += 16;
    } while (i < text.size);
    size += text.size;
  }

  /** Appends the first {@code count} bytes of a word. */
  public final void appendWord(long word, int count) {
    Words.put(reserve(8), size, word);
    size += count;
  }

  /** Appends a code point as UTF-8. */
  final void appendCodePoint(int code) {
    if (code < 0x80) {
      append((char) code);
    } else if (code < 0x800) {
      appendWord(0x80C0 | (code >> 6) | ((code & 0x3F) << 8), 2);
    } else if (code < 0x10000) {
      appendWord(0x8080E0 | (code >> 12) | ((code & 0xFC0) << 2) | ((code & 0x3F) << 16), 3);
    } else {
      long tail = ((code & 0x3F000) >> 4) | ((code & 0xFC0) << 10) | ((code & 0x3F) << 24);
      appendWord(0x808080F0L | (code >> 18) | tail, 4);
    }
  }

  public final byte[] toByteArray() {
    return Arrays.copyOf(bytes, size);
  }

  @Override
  public final String toString() {
    return new String(bytes, 0, size, UTF_8);
  }
}
