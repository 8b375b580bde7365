package io.pigjson.internal.values;

import io.pigjson.internal.column.Column;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Makes the objects of one column, all at once: a loop over one type needs no call per value. */
interface ValueMaker {
  /** The value of each row that the column has now, in a new array. */
  @Nullable Object[] makeAll();

  /** A maker for types that are too rare, or too costly anyway, for a loop of their own. */
  static ValueMaker byRow(Column column, IntFunction<Object> valueOfRow) {
    return () -> {
      @Nullable Object[] values = new Object[column.rows()];
      for (int row = 0; row < values.length; row++) {
        values[row] = column.isNull(row) ? null : valueOfRow.apply(row);
      }
      return values;
    };
  }
}
