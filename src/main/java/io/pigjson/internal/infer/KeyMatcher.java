package io.pigjson.internal.infer;

import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.schema.Type.Wrapping;
import io.pigjson.internal.text.Printable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Matches a schema to a {@link Shape}: which key fills each field, and which lists wrap. */
final class KeyMatcher {
  private final Options options;

  /** False if more records could change the outcome. */
  boolean settled = true;

  /** Why the schema cannot be matched, if it cannot. */
  @Nullable String refusal;

  KeyMatcher(Options options) {
    this.options = options;
  }

  private Type match(Type type, Shape shape, String path) {
    switch (type.kind()) {
      case STRUCT:
        return matchStruct(type, shape, Collections.emptySet(), path + ".");
      case MAP:
        boolean hasKeys = type.element().kind().isContainer();
        return hasKeys ? type.withElement(match(type.element(), shape.values(), path)) : type;
      case LIST:
        return matchList(type, elementsOf(shape), path);
      default:
        return type;
    }
  }

  Type matchStruct(Type struct, Shape shape, Set<String> claimed, String prefix) {
    if (options.has(Option.BY_POSITION)) {
      return matchByPosition(struct, shape, prefix);
    }
    NearKeys near = new NearKeys(struct, shape, claimed);
    Map<String, String> takers = new HashMap<>();
    List<Field> fields = new ArrayList<>();
    for (Field field : struct.fields()) {
      String path = prefix + field.name();
      List<String> keys = near.keysOf(field);
      String key = keys.isEmpty() ? field.key() : keys.get(0);
      boolean own = key.equals(field.key());
      String rival = keys.isEmpty() ? null : takers.put(key, path);
      if (keys.size() > 1) {
        String both = Printable.quote(key) + " or " + Printable.quote(keys.get(1));
        refuse("field " + path + " could take the key " + both + choose(path, key));
      } else if (rival != null) {
        String both = "fields " + rival + " and " + path;
        refuse(both + " could both take the key " + Printable.quote(key) + choose(path, key));
      }
      boolean onlyArrays = shape.saw(Shape.ARRAY) && !shape.saw(Shape.OBJECT);
      settled &= keys.isEmpty() ? field.match() == Field.Match.EXACT || onlyArrays : own;
      Field bound =
          keys.isEmpty() ? field : field.withKey(key, own ? Field.Match.EXACT : Field.Match.NEAR);
      Shape values = shape.members.get(key);
      fields.add(
          field.type().kind().isContainer() && !onlyArrays
              ? bound.withType(match(field.type(), values == null ? new Shape() : values, path))
              : bound);
    }
    if (takers.size() < fields.size() && !options.has(Option.REST)) {
      guardPosition(fields, shape, takers.keySet(), claimed, prefix);
    }
    return Type.struct(fields);
  }

  private Type matchByPosition(Type struct, Shape shape, String prefix) {
    List<Shape> values = new ArrayList<>(shape.members.values());
    List<Field> fields = new ArrayList<>();
    for (Field field : struct.fields()) {
      Shape seen = fields.size() < values.size() ? values.get(fields.size()) : new Shape();
      fields.add(field.withType(match(field.type(), seen, prefix + field.name())));
    }
    return Type.struct(fields);
  }

  /** Pig's built-in reads by position, so its scripts may name fields unlike their keys. */
  private void guardPosition(
      List<Field> fields, Shape shape, Set<String> taken, Set<String> claimed, String prefix) {
    List<String> keys = new ArrayList<>(shape.members.keySet());
    if (shape.fewestKeys != fields.size() || shape.mostKeys != fields.size()) {
      return;
    }
    for (int i = 0; i < Math.min(keys.size(), fields.size()); i++) {
      Field field = fields.get(i);
      String key = keys.get(i);
      if (field.match() == Field.Match.OPEN && !taken.contains(key) && !claimed.contains(key)) {
        String path = prefix + field.name();
        refuse(
            "field "
                + path
                + " matches no key, and the key in its place, "
                + Printable.quote(key)
                + ", matches no field. Fields are matched by name: correct the name, give "
                + keyOption(path, key)
                + ", or read by position as Pig's built-in does with -byPosition. If the field is"
                + " only rare, say so with "
                + keyOption(path, field.key()));
      }
    }
  }

  private Type matchList(Type list, Shape elements, String path) {
    List<Field> fields = list.tuple().fields();
    if (fields.size() > 1) {
      return list.withElement(match(list.element(), elements, path));
    }
    Field sole = fields.get(0);
    Wrapping wrapping = list.wrapping();
    if (wrapping == Wrapping.UNKNOWN) {
      wrapping = options.has(Option.BARE_ARRAYS) ? Wrapping.BARE : judge(list, elements);
    }
    Field matched =
        wrapping == Wrapping.WRAPPED
            ? matchStruct(list.tuple(), elements, Collections.emptySet(), path + ".")
                .fields()
                .get(0)
            : sole.withType(match(sole.type(), elements, path + "." + sole.name()));
    return list.withWrapping(wrapping)
        .withElement(
            list.isPlainList() ? matched.type() : Type.struct(Collections.singletonList(matched)));
  }

  private Wrapping judge(Type list, Shape elements) {
    if (elements.objects == 0) {
      settled &= !elements.sawOnly(Shape.OBJECT);
      return Wrapping.UNKNOWN;
    }
    boolean wraps = options.has(Option.BY_POSITION) || wraps(list, elements);
    if (takesAnyObject(list)) {
      settled &= !wraps;
      return wraps ? Wrapping.WRAPPED : Wrapping.BARE;
    }
    settled &= wraps;
    return wraps ? Wrapping.WRAPPED : Wrapping.UNKNOWN;
  }

  /** Whether the objects in a list hold its one field, rather than being that field's values. */
  static boolean wraps(Type list, Shape elements) {
    Field sole = list.tuple().fields().get(0);
    boolean container = sole.type().kind().isContainer();
    if (!container && !list.isPlainList()) {
      return true;
    }
    List<String> keys = new NearKeys(list.tuple(), elements, Collections.emptySet()).keysOf(sole);
    Shape values = keys.isEmpty() ? null : elements.members.get(keys.get(0));
    if (values == null || (container && !values.saw(Shape.CONTAINER) && !values.sawOnly(0))) {
      return false;
    }
    return !takesAnyObject(list)
        || (values.occurrences >= elements.objects && elements.sawOnly(Shape.OBJECT));
  }

  private static boolean takesAnyObject(Type list) {
    Kind kind = list.tuple().fields().get(0).type().kind();
    return list.isPlainList() || kind == Kind.MAP || kind == Kind.ANY_MAP;
  }

  /** What a list would hold: the elements of arrays, and lone objects. */
  static Shape elementsOf(Shape shape) {
    if (!shape.saw(Shape.OBJECT)) {
      return shape.elements();
    }
    Shape both = new Shape();
    both.add(shape);
    both.seen &= ~Shape.ARRAY;
    both.elements = null;
    both.add(shape.elements());
    return both;
  }

  private static String choose(String path, String key) {
    return ". Choose with " + keyOption(path, key);
  }

  private static String keyOption(String path, String key) {
    String assignment = Printable.escape(path + "=" + key);
    return "-key " + (assignment.contains(" ") ? '"' + assignment + '"' : assignment);
  }

  private void refuse(String reason) {
    refusal = refusal == null ? reason : refusal;
    settled = false;
  }
}
