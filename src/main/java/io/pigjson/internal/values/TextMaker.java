package io.pigjson.internal.values;

import io.pigjson.internal.column.Column;
import io.pigjson.internal.text.Utf8;
import io.pigjson.internal.text.Words;
import org.jspecify.annotations.Nullable;

/** Makes Strings, through {@link RecentStrings} for as long as that pays. */
final class TextMaker implements ValueMaker {
  // A hit earns 1 and a miss costs 3. A column that runs out goes without the cache for a while.
  private static final int MOST_CREDIT = 1200;
  private static final int COST_OF_A_MISS = 3;
  private static final int VALUES_TO_REST = 100_000;

  private final Column column;
  private final RecentStrings recent;

  /** If above 0, the cache is in use. Else it rests for minus that many values. */
  private int credit = MOST_CREDIT;

  TextMaker(Column column, RecentStrings recent) {
    this.column = column;
    this.recent = recent;
  }

  @Override
  public @Nullable Object[] make(int from, int to) {
    @Nullable Object[] values = new Object[to - from];
    if (credit > 0) {
      int made = makeRepeating(values, from, to);
      credit += made - (1 + COST_OF_A_MISS) * recent.takeMisses();
      credit = credit > 0 ? Math.min(credit, MOST_CREDIT) : -VALUES_TO_REST;
    } else {
      makeDistinct(values, from, to);
      credit = credit + values.length > 0 ? MOST_CREDIT : credit + values.length;
    }
    return values;
  }

  /** Returns how many of the values are not null. */
  private int makeRepeating(@Nullable Object[] values, int from, int to) {
    byte[] bytes = column.bytes();
    int made = 0;
    for (int row = column.nextValue(from, to); row < to; row = column.nextValue(row + 1, to)) {
      int start = column.start(row);
      values[row - from] = recent.of(bytes, start, column.start(row + 1) - start);
      made++;
    }
    return made;
  }

  private void makeDistinct(@Nullable Object[] values, int from, int to) {
    byte[] bytes = column.bytes();
    int asciiTo = -1;
    for (int row = column.nextValue(from, to); row < to; row = column.nextValue(row + 1, to)) {
      int start = column.start(row);
      int end = column.start(row + 1);
      if (end > asciiTo) {
        // One scan runs on to the next value that is not ASCII, and so serves all before it.
        asciiTo = Words.indexOfNonAscii(bytes, start, column.start(to));
      }
      values[row - from] =
          end <= asciiTo ? Utf8.ascii(bytes, start, end) : recent.utf8.decode(bytes, start, end);
    }
  }
}
