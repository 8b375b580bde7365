package io.pigjson.internal.values;

import io.pigjson.internal.column.Column;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes maps whose values have one type. */
final class MapMaker implements ValueMaker {
  private final Column column;
  private final TextMaker keys;
  private final ValueMaker values;

  MapMaker(Column column, ValueMaker values) {
    this.column = column;
    keys = new TextMaker(column.child(0).child(0));
    this.values = values;
  }

  /** A map that holds this many entries without growing. */
  static Map<String, @Nullable Object> newMap(int entries) {
    return new HashMap<>(entries + entries / 3 + 1);
  }

  @Override
  public @Nullable Object[] makeAll() {
    @Nullable Object[] allKeys = keys.makeAll();
    @Nullable Object[] allValues = values.makeAll();
    @Nullable Object[] maps = new Object[column.rows()];
    for (int row = 0; row < maps.length; row++) {
      if (!column.isNull(row)) {
        int end = column.start(row + 1);
        Map<String, @Nullable Object> map = newMap(end - column.start(row));
        for (int i = column.start(row); i < end; i++) {
          map.put((String) allKeys[i], allValues[i]);
        }
        maps[row] = map;
      }
    }
    return maps;
  }
}
