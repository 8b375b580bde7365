package io.pigjson.internal.values;

import io.pigjson.internal.column.Column;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes lists. */
final class ListMaker implements ValueMaker {
  private final Column column;
  private final ValueMaker elements;
  private final ValueModel model;

  /** The fields of an element; null if the elements are not structs. */
  private final @Nullable List<String> names;

  ListMaker(Column column, ValueMaker elements, ValueModel model) {
    this.column = column;
    this.elements = elements;
    this.model = model;
    names = elements instanceof StructMaker ? ((StructMaker) elements).names : null;
  }

  @Override
  public @Nullable Object[] make(int from, int to) {
    int first = column.start(from);
    @Nullable Object[] values = elements.make(first, column.start(to));
    @Nullable Object[] lists = new Object[to - from];
    for (int row = from; row < to; row++) {
      if (!column.isNull(row)) {
        lists[row - from] = list(values, column.start(row) - first, column.start(row + 1) - first);
      }
    }
    return lists;
  }

  private Object list(@Nullable Object[] values, int from, int to) {
    List<@Nullable Object> list = new ArrayList<>(to - from);
    for (int i = from; i < to; i++) {
      Object value = values[i];
      list.add(
          names == null ? model.element(value) : value == null ? model.nullElement(names) : value);
    }
    return model.list(list);
  }
}
