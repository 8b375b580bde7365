package io.pigjson.internal.values;

import io.pigjson.internal.column.Column;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes maps whose values have one type. */
final class MapMaker extends ValueMaker {
  private final TextMaker keys;
  private final ValueMaker values;

  MapMaker(Column column, ValueMaker values) {
    super(column);
    keys = new TextMaker(column.child(0).child(0));
    this.values = values;
  }

  /** A map that holds this many entries without growing. */
  static Map<String, @Nullable Object> newMap(int entries) {
    return new HashMap<>(entries + entries / 3 + 1);
  }

  @Override
  Object make(int row) {
    int start = column.start(row);
    int end = column.start(row + 1);
    Map<String, @Nullable Object> map = newMap(end - start);
    for (int i = start; i < end; i++) {
      map.put(keys.make(i), values.get(i));
    }
    return map;
  }
}
