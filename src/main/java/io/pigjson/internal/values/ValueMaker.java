package io.pigjson.internal.values;

import io.pigjson.internal.column.Column;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Makes the objects of one column, many at once: a loop over one type needs no call per value. */
interface ValueMaker {
  /** The values of the rows {@code [from, to)}, in a new array. */
  @Nullable Object[] make(int from, int to);

  /** A maker for types that are too rare, or too costly anyway, for a loop of their own. */
  static ValueMaker byRow(Column column, IntFunction<Object> valueOfRow) {
    return (from, to) -> {
      @Nullable Object[] values = new Object[to - from];
      for (int row = column.nextValue(from, to); row < to; row = column.nextValue(row + 1, to)) {
        values[row - from] = valueOfRow.apply(row);
      }
      return values;
    };
  }
}
