package io.pigjson.internal.values;

import io.pigjson.internal.column.Column;
import io.pigjson.internal.text.Utf8;
import io.pigjson.internal.text.Words;
import org.jspecify.annotations.Nullable;

/** Makes Strings, and hands out the same one for a short value that repeats. */
final class TextMaker implements ValueMaker {
  private static final int SLOT_BITS = 10;
  private static final int LONGEST_KEPT = 15;

  // A hit earns 1 and a miss costs 3. A column that runs out goes without the cache for a while.
  private static final int MOST_CREDIT = 1200;
  private static final int COST_OF_A_MISS = 3;
  private static final int VALUES_TO_REST = 100_000;

  private final Column column;
  private final Utf8 utf8 = new Utf8();
  private @Nullable String[] kept = new String[0];
  private long[] words = new long[0];

  /** If above 0, the cache is in use. Else it rests for minus that many values. */
  private int credit = -64;

  TextMaker(Column column) {
    this.column = column;
  }

  @Override
  public @Nullable Object[] make(int first, int end) {
    @Nullable Object[] values = new Object[end - first];
    int made = credit > 0 ? makeRepeating(values, first) : 0;
    makeDistinct(values, first, made);
    if (credit <= 0 && (credit += values.length - made) > 0) {
      credit = MOST_CREDIT;
      if (kept.length == 0) {
        kept = new String[1 << SLOT_BITS];
        words = new long[2 << SLOT_BITS];
      }
    }
    return values;
  }

  private void makeDistinct(@Nullable Object[] values, int firstRow, int made) {
    byte[] bytes = column.bytes();
    int end = column.start(firstRow + values.length);
    int asciiTo = -1;
    for (int i = made; i < values.length; i++) {
      int from = column.start(firstRow + i);
      int to = column.start(firstRow + i + 1);
      if (to > asciiTo) {
        // One scan runs on to the next value that is not ASCII, and so serves all before it.
        asciiTo = Words.indexOfNonAscii(bytes, from, end);
      }
      if (!column.isNull(firstRow + i)) {
        values[i] = to <= asciiTo ? Utf8.ascii(bytes, from, to) : utf8.decode(bytes, from, to);
      }
    }
  }

  /** Goes through the cache until it has lost its credit, and returns how many values it made. */
  private int makeRepeating(@Nullable Object[] values, int firstRow) {
    byte[] bytes = column.bytes();
    for (int i = 0; i < values.length; i++) {
      if (column.isNull(firstRow + i)) {
        continue;
      }
      int from = column.start(firstRow + i);
      int length = column.start(firstRow + i + 1) - from;
      long first = Words.get(bytes, from) & Words.firstBytes(length);
      long second =
          (Words.get(bytes, from + 8) & Words.firstBytes(length - 8)) | ((length + 1L) << 56);
      int slot = (int) (((first + 31 * second) * 0x9E3779B97F4A7C15L) >>> (64 - SLOT_BITS));
      if (((words[2 * slot] ^ first) | (words[2 * slot + 1] ^ second)) == 0
          && length <= LONGEST_KEPT) {
        values[i] = kept[slot];
        credit = Math.min(credit + 1, MOST_CREDIT);
      } else if (credit > COST_OF_A_MISS) {
        values[i] = miss(from, length, slot, first, second);
      } else {
        credit = -VALUES_TO_REST;
        return i;
      }
    }
    return values.length;
  }

  private String miss(int from, int length, int slot, long first, long second) {
    credit -= COST_OF_A_MISS;
    String text = utf8.decodeAny(column.bytes(), from, from + length);
    if (length <= LONGEST_KEPT) {
      kept[slot] = text;
      words[2 * slot] = first;
      words[2 * slot + 1] = second;
    }
    return text;
  }
}
