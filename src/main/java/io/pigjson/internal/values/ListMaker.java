package io.pigjson.internal.values;

import io.pigjson.internal.column.Column;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes lists. */
final class ListMaker extends ValueMaker {
  private final ValueMaker elements;
  private final ValueModel model;

  /** The fields of an element; null if the elements are not structs. */
  private final @Nullable List<String> names;

  ListMaker(Column column, ValueMaker elements, ValueModel model) {
    super(column);
    this.elements = elements;
    this.model = model;
    names = elements instanceof StructMaker ? ((StructMaker) elements).names : null;
  }

  @Override
  Object make(int row) {
    int start = column.start(row);
    int end = column.start(row + 1);
    List<@Nullable Object> list = new ArrayList<>(end - start);
    for (int i = start; i < end; i++) {
      Object value = elements.get(i);
      list.add(
          names == null ? model.element(value) : value == null ? model.nullElement(names) : value);
    }
    return model.list(list);
  }
}
