package io.pigjson.internal.schema;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Applies {@code -key FIELD=KEY}. A path names fields alone: lists and maps add no step. */
public final class KeyOverrides {
  private final Map<String, String> unused;
  private final List<String> paths = new ArrayList<>();
  private final boolean stored;

  private KeyOverrides(Map<String, String> keys, boolean stored) {
    this.unused = new LinkedHashMap<>(keys);
    this.stored = stored;
  }

  /** Applies the user's keys, and refuses one that names no field. */
  public static Type apply(Type schema, Map<String, String> keys) {
    if (keys.isEmpty()) {
      return schema;
    }
    KeyOverrides overrides = new KeyOverrides(keys, false);
    Type result = overrides.visit(schema, "");
    if (!overrides.unused.isEmpty()) {
      String path = overrides.unused.keySet().iterator().next();
      throw new IllegalArgumentException(
          "-key names the field "
              + path
              + ", which the schema does not have."
              + Names.suggestion(path, overrides.paths));
    }
    return result;
  }

  /** Applies the keys that a file was written with, to those fields that the user left open. */
  public static Type applyStored(Type schema, Map<String, String> keys) {
    return keys.isEmpty() ? schema : new KeyOverrides(keys, true).visit(schema, "");
  }

  private Type visit(Type type, String prefix) {
    if (type.kind() == Kind.LIST || type.kind() == Kind.MAP) {
      return type.withElement(visit(type.element(), prefix));
    } else if (type.kind() != Kind.STRUCT) {
      return type;
    }
    List<Field> fields = new ArrayList<>();
    for (Field given : type.fields()) {
      Field field = stored ? given : renamed(given, type, prefix);
      // AS may have renamed a stored field; its key is still the name that it was stored under.
      String path = prefix + (stored ? field.key() : field.name());
      paths.add(path);
      String key = unused.remove(path);
      if (key != null && !(stored && field.match() == Field.Match.EXACT)) {
        field = field.withKey(key, Field.Match.EXACT);
      }
      fields.add(field.withType(visit(field.type(), path + ".")));
    }
    Set<String> keys = new HashSet<>();
    for (Field field : fields) {
      if (!keys.add(field.key())) {
        throw new IllegalArgumentException("-key gives two fields the one key " + field.key());
      }
    }
    return Type.struct(fields);
  }

  /** An inferred field already has its key, so there {@code -key} chooses the name. */
  private Field renamed(Field field, Type struct, String prefix) {
    for (Map.Entry<String, String> entry : unused.entrySet()) {
      if (field.match() == Field.Match.EXACT
          && entry.getValue().equals(field.key())
          && entry.getKey().startsWith(prefix)) {
        String name = entry.getKey().substring(prefix.length());
        if (!name.contains(".") && struct.fields().stream().noneMatch(f -> f.name().equals(name))) {
          return field.withName(name);
        }
      }
    }
    return field;
  }
}
