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
      for (int i = 0; i < values.length; i++) {
        values[i] = column.isNull(from + i) ? null : valueOfRow.apply(from + i);
      }
      return values;
    };
  }
}
