package io.pigjson.internal.values;

import io.pigjson.internal.column.Column;
import org.jspecify.annotations.Nullable;

/** Makes the objects of one column. */
abstract class ValueMaker {
  final Column column;

  ValueMaker(Column column) {
    this.column = column;
  }

  /** The value of a row that is not null. */
  abstract Object make(int row);

  final @Nullable Object get(int row) {
    return column.isNull(row) ? null : make(row);
  }
}
