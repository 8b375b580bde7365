package io.pigjson.internal.values;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pigjson.internal.column.Column;
import io.pigjson.internal.text.Words;
import org.jspecify.annotations.Nullable;

/** Makes Strings, and hands out the same one for a short value that repeats. */
final class TextMaker extends ValueMaker {
  private static final int SLOT_BITS = 8;
  private static final int LONGEST_KEPT = 15;

  /** A column whose misses outnumber its hits by this much goes without the cache for a while. */
  private static final int PATIENCE = 400;

  private static final int REST = 50_000;

  private @Nullable String[] kept = new String[0];
  private long[] words = new long[0];

  /** Above 0, how many more misses the cache may have; else minus the values still to pass it. */
  private int credit = -16;

  TextMaker(Column column) {
    super(column);
  }

  @Override
  String make(int row) {
    int start = column.start(row);
    int length = column.start(row + 1) - start;
    byte[] bytes = column.data().bytes();
    if (credit > 0 && length <= LONGEST_KEPT) {
      return lookUp(bytes, start, length);
    } else if (credit <= 0 && ++credit > 0) {
      resume();
    }
    return new String(bytes, start, length, UTF_8);
  }

  private void resume() {
    credit = PATIENCE;
    if (kept.length == 0) {
      kept = new String[1 << SLOT_BITS];
      words = new long[2 << SLOT_BITS];
    }
  }

  private String lookUp(byte[] bytes, int start, int length) {
    long first = Words.get(bytes, start) & Words.firstBytes(length);
    long second =
        (Words.get(bytes, start + 8) & Words.firstBytes(length - 8)) | ((long) length << 56);
    int slot = (int) (((first + 31 * second) * 0x9E3779B97F4A7C15L) >>> (64 - SLOT_BITS));
    String text = kept[slot];
    if (((words[2 * slot] ^ first) | (words[2 * slot + 1] ^ second)) == 0 && text != null) {
      credit = Math.min(credit + 1, PATIENCE);
      return text;
    }
    credit = credit > 2 ? credit - 2 : -REST;
    text = new String(bytes, start, length, UTF_8);
    kept[slot] = text;
    words[2 * slot] = first;
    words[2 * slot + 1] = second;
    return text;
  }
}
