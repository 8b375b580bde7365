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
  public @Nullable Object[] makeAll() {
    @Nullable Object[] values = new Object[column.rows()];
    int row = credit > 0 ? makeRepeating(values) : 0;
    makeDistinct(values, row);
    if (credit <= 0 && (credit += values.length - row) > 0) {
      credit = MOST_CREDIT;
      if (kept.length == 0) {
        kept = new String[1 << SLOT_BITS];
        words = new long[2 << SLOT_BITS];
      }
    }
    return values;
  }

  private void makeDistinct(@Nullable Object[] values, int first) {
    byte[] bytes = column.bytes();
    int asciiTo = -1;
    for (int row = first; row < values.length; row++) {
      int from = column.start(row);
      int to = column.start(row + 1);
      if (to > asciiTo) {
        // One scan runs on to the next value that is not ASCII, and so serves all before it.
        asciiTo = Words.indexOfNonAscii(bytes, from, column.size());
      }
      if (!column.isNull(row)) {
        values[row] = to <= asciiTo ? Utf8.ascii(bytes, from, to) : utf8.decode(bytes, from, to);
      }
    }
  }

  /** Goes through the cache until it has lost its credit, and returns the row that it came to. */
  private int makeRepeating(@Nullable Object[] values) {
    byte[] bytes = column.bytes();
    for (int row = 0; row < values.length; row++) {
      if (column.isNull(row)) {
        continue;
      }
      int from = column.start(row);
      int length = column.start(row + 1) - from;
      long first = Words.get(bytes, from) & Words.firstBytes(length);
      long second =
          (Words.get(bytes, from + 8) & Words.firstBytes(length - 8)) | ((length + 1L) << 56);
      int slot = (int) (((first + 31 * second) * 0x9E3779B97F4A7C15L) >>> (64 - SLOT_BITS));
      if (((words[2 * slot] ^ first) | (words[2 * slot + 1] ^ second)) == 0
          && length <= LONGEST_KEPT) {
        values[row] = kept[slot];
        credit = Math.min(credit + 1, MOST_CREDIT);
      } else if (credit > COST_OF_A_MISS) {
        values[row] = miss(from, length, slot, first, second);
      } else {
        credit = -VALUES_TO_REST;
        return row;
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
