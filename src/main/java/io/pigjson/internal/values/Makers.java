package io.pigjson.internal.values;

import io.pigjson.internal.column.Column;
import io.pigjson.internal.schema.Type;

/** Builds the tree of makers for a type. The makers of one tree are for one thread. */
final class Makers {
  final ValueModel model;
  private final RecentStrings recent = new RecentStrings();

  Makers(ValueModel model) {
    this.model = model;
  }

  ValueMaker of(Type type, Column column) {
    switch (type.kind()) {
      case STRUCT:
        return new StructMaker(
            type, column, model, i -> of(type.fields().get(i).type(), column.child(i)));
      case LIST:
        return new ListMaker(column, of(type.element(), column.child(0)), model);
      case MAP:
        Column entries = column.child(0);
        return new MapMaker(
            column, new TextMaker(entries.child(0), recent), of(type.element(), entries.child(1)));
      case STRING:
      case LARGE_STRING:
      case JSON:
        return new TextMaker(column, recent);
      default:
        return type.kind().isContainer()
            ? ValueMaker.byRow(column, new UntypedMaker(column, type.kind(), model)::make)
            : ScalarMakers.of(type, column, model);
    }
  }
}
