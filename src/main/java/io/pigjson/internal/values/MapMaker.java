package io.pigjson.internal.values;

import io.pigjson.internal.column.Column;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes maps whose values have one type. */
final class MapMaker implements ValueMaker {
  private final Column column;
  private final ValueMaker keys;
  private final ValueMaker values;

  MapMaker(Column column, ValueMaker keys, ValueMaker values) {
    this.column = column;
    this.keys = keys;
    this.values = values;
  }

  /** A map that holds this many entries without growing. */
  static Map<String, @Nullable Object> newMap(int entries) {
    return new HashMap<>(entries + entries / 3 + 1);
  }

  @Override
  public @Nullable Object[] make(int from, int to) {
    int first = column.start(from);
    @Nullable Object[] allKeys = keys.make(first, column.start(to));
    @Nullable Object[] allValues = values.make(first, column.start(to));
    @Nullable Object[] maps = new Object[to - from];
    for (int row = from; row < to; row++) {
      if (!column.isNull(row)) {
        int start = column.start(row) - first;
        int end = column.start(row + 1) - first;
        Map<String, @Nullable Object> map = newMap(end - start);
        for (int i = start; i < end; i++) {
          map.put((String) allKeys[i], allValues[i]);
        }
        maps[row - from] = map;
      }
    }
    return maps;
  }
}
