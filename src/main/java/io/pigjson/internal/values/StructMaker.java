package io.pigjson.internal.values;

import io.pigjson.internal.column.Column;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes structs. */
final class StructMaker implements ValueMaker {
  final List<String> names;
  private final Column column;
  private final ValueMaker[] fields;
  private final ValueModel model;

  StructMaker(Type type, Column column, ValueModel model, IntFunction<ValueMaker> makerOfField) {
    this.column = column;
    this.model = model;
    names = type.fields().stream().map(Field::name).collect(Collectors.toList());
    fields = new ValueMaker[names.size()];
    Arrays.setAll(fields, makerOfField);
  }

  @Override
  public @Nullable Object[] make(int from, int to) {
    @Nullable Object[][] byField = new Object[fields.length][];
    for (int i = 0; i < fields.length; i++) {
      byField[i] = fields[i].make(from, to);
    }
    @Nullable Object[] structs = new Object[to - from];
    for (int i = 0; i < structs.length; i++) {
      structs[i] = column.isNull(from + i) ? null : struct(byField, i);
    }
    return structs;
  }

  private Object struct(@Nullable Object[][] byField, int index) {
    List<@Nullable Object> values = new ArrayList<>(byField.length);
    for (@Nullable Object[] field : byField) {
      values.add(field[index]);
    }
    return model.struct(names, values);
  }
}
