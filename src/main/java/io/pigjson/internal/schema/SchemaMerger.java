package io.pigjson.internal.schema;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Combines schemas: those of several runs by name, and a stored one with its new names. */
public final class SchemaMerger {
  /** Each of these can be read as any later one. */
  private static final List<Kind> WHOLE =
      Arrays.asList(Kind.INT32, Kind.INT64, Kind.BIG_INTEGER, Kind.BIG_DECIMAL);

  private static final List<Kind> NUMERIC =
      Arrays.asList(Kind.INT32, Kind.INT64, Kind.FLOAT32, Kind.FLOAT64);

  private SchemaMerger() {}

  /** The schema that holds both, or a refusal that names the field on which they conflict. */
  public static Type merge(Type first, Type second) {
    return merge(first, second, "");
  }

  /** The names and types of {@code as}, filled by position from the keys of {@code stored}. */
  public static Type rename(Type stored, Type as) {
    if (stored.kind() != as.kind() || as.fields().isEmpty()) {
      return as;
    } else if (as.kind() == Kind.MAP || (as.isPlainList() && stored.isPlainList())) {
      return as.withElement(rename(stored.element(), as.element()));
    } else if (as.kind() == Kind.LIST) {
      return as.withElement(rename(stored.tuple(), as.tuple()));
    } else if (stored.fields().size() != as.fields().size()) {
      throw new IllegalArgumentException("AS " + as + " cannot rename the stored fields " + stored);
    }
    List<Field> fields = new ArrayList<>();
    for (Field field : as.fields()) {
      Field source = stored.fields().get(fields.size());
      fields.add(
          field
              .withKey(source.key(), source.match())
              .withType(rename(source.type(), field.type())));
    }
    return Type.struct(fields);
  }

  private static Type merge(Type a, Type b, String path) {
    Kind kind = a.kind();
    if (kind == Kind.STRUCT && b.kind() == kind) {
      Map<String, Field> fields = new LinkedHashMap<>();
      a.fields().forEach(field -> fields.put(field.name(), field));
      for (Field field : b.fields()) {
        String inner = path.isEmpty() ? field.name() : path + "." + field.name();
        fields.merge(
            field.name(), field, (old, now) -> old.withType(merge(old.type(), now.type(), inner)));
      }
      return Type.struct(new ArrayList<>(fields.values()));
    } else if ((kind == Kind.LIST || kind == Kind.MAP) && b.kind() == kind) {
      return a.withElement(merge(a.element(), b.element(), path));
    } else if (kind == b.kind()) {
      return a;
    } else if (WHOLE.contains(kind) && WHOLE.contains(b.kind())) {
      return WHOLE.indexOf(kind) > WHOLE.indexOf(b.kind()) ? a : b;
    } else if (NUMERIC.contains(kind) && NUMERIC.contains(b.kind())) {
      return Type.of(Kind.FLOAT64);
    }
    throw new IllegalArgumentException(
        "field " + path + " is " + a + " in one and " + b + " in the other");
  }
}
