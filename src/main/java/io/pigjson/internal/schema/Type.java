package io.pigjson.internal.schema;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An immutable type. A schema is a {@link Kind#STRUCT}. */
public final class Type implements Serializable {
  private static final long serialVersionUID = 1L;

  /** What Pig calls an array's element that is not an object. */
  public static final String ARRAY_ELEMENT = "array_element";

  /** How the JSON spells the elements of a list whose tuple has one field. */
  public enum Wrapping {
    /** Each element is judged by itself. */
    UNKNOWN,
    /** An object is the tuple, and holds the field under its key. */
    WRAPPED,
    /** Every element is the field's value. */
    BARE
  }

  /** Shared, which keeps the serial form of a wide schema small. */
  private static final Map<Kind, Type> PLAIN = new ConcurrentHashMap<>();

  private final Kind kind;
  private final int precision;
  private final int scale;
  private final @Nullable String zone;
  private final Wrapping wrapping;

  /** A struct's fields; for a list or a map, one field that describes the elements. */
  private final Field[] fields;

  private Type(
      Kind kind, int precision, int scale, @Nullable String zone, Wrapping wrapping, Field... all) {
    this.kind = kind;
    this.precision = precision;
    this.scale = scale;
    this.zone = zone;
    this.wrapping = wrapping;
    this.fields = all;
  }

  /** A type with no parameters. */
  public static Type of(Kind kind) {
    return PLAIN.computeIfAbsent(kind, key -> new Type(key, 0, 0, null, Wrapping.UNKNOWN));
  }

  public static Type decimal(int precision, int scale) {
    if (precision < 1 || precision > 38 || scale < 0 || scale > precision) {
      throw new IllegalArgumentException(
          "decimal128 takes a precision from 1 to 38 and a scale from 0 to the precision");
    }
    return new Type(Kind.DECIMAL, precision, scale, null, Wrapping.UNKNOWN);
  }

  /** A timestamp with 0, 3, 6 or 9 digits of a second. */
  public static Type timestamp(int digits, @Nullable String zone) {
    return new Type(Kind.TIMESTAMP, 0, digits, zone, Wrapping.UNKNOWN);
  }

  /** A time of day with 0, 3, 6 or 9 digits of a second. */
  public static Type time(int digits) {
    return new Type(digits <= 3 ? Kind.TIME32 : Kind.TIME64, 0, digits, null, Wrapping.UNKNOWN);
  }

  /** A struct. Unnamed fields become val_0, val_1 and so on, passing over names that are taken. */
  public static Type struct(List<Field> fields) {
    Set<String> names = new HashSet<>();
    for (Field field : fields) {
      if ((field.isNamed() || !field.name().isEmpty()) && !names.add(field.name())) {
        throw new IllegalArgumentException("Two fields are named " + field.name());
      }
    }
    Field[] all = fields.toArray(new Field[0]);
    int next = 0;
    for (int i = 0; i < all.length; i++) {
      if (!all[i].isNamed() && all[i].name().isEmpty()) {
        while (names.contains(positionName(next))) {
          next++;
        }
        String name = positionName(next++);
        all[i] = all[i].withName(name).withKey(name, Field.Match.OPEN);
      }
    }
    return new Type(Kind.STRUCT, 0, 0, null, Wrapping.UNKNOWN, all);
  }

  /** The key of a value that has a position and no name. */
  public static String positionName(int index) {
    return "val_" + index;
  }

  public static Type list(Type element) {
    return container(Kind.LIST, Field.unnamed(element));
  }

  public static Type map(Type value) {
    return container(Kind.MAP, Field.unnamed(value));
  }

  private static Type container(Kind kind, Field element) {
    return new Type(kind, 0, 0, null, Wrapping.UNKNOWN, element);
  }

  /**
   * The type that Pig describes with a type and its inner fields: a tuple's fields, a map's one
   * value, or a bag's one tuple. A bag of {@code array_element} is a plain list.
   */
  public static Type fromPig(PigType type, List<Field> inner) {
    if (inner.isEmpty()) {
      return type.plain();
    } else if (type == PigType.TUPLE) {
      return struct(inner);
    } else if (type == PigType.MAP) {
      return container(Kind.MAP, inner.get(0));
    }
    boolean hasTuple = inner.size() == 1 && inner.get(0).type().kind.pigType() == PigType.TUPLE;
    Field tuple = hasTuple ? inner.get(0) : Field.unnamed(struct(inner));
    Field[] members = tuple.type().fields;
    if (members.length == 0) {
      return of(Kind.ANY_BAG);
    }
    boolean plain =
        members.length == 1
            && members[0].key().equals(ARRAY_ELEMENT)
            && members[0].name().equals(ARRAY_ELEMENT)
            && members[0].type().kind != Kind.STRUCT;
    return container(Kind.LIST, plain ? tuple.withType(members[0].type()) : tuple);
  }

  /** The reverse of {@link #fromPig}. */
  public List<Field> pigFields() {
    return kind == Kind.LIST ? Collections.singletonList(fields[0].withType(tuple())) : fields();
  }

  public Kind kind() {
    return kind;
  }

  public int precision() {
    return precision;
  }

  /** The digits after the point: of a decimal, or of a time's seconds. */
  public int scale() {
    return scale;
  }

  public @Nullable String zone() {
    return zone;
  }

  public Wrapping wrapping() {
    return wrapping;
  }

  /** A struct's fields. */
  public List<Field> fields() {
    return Collections.unmodifiableList(Arrays.asList(fields));
  }

  /** The type of a list's elements or a map's values. */
  public Type element() {
    return fields[0].type();
  }

  /** Whether this is a list whose elements are not structs. */
  public boolean isPlainList() {
    return kind == Kind.LIST && element().kind != Kind.STRUCT;
  }

  /** A list's elements as Pig sees them: always a tuple. */
  public Type tuple() {
    return isPlainList()
        ? struct(Collections.singletonList(Field.of(ARRAY_ELEMENT, element())))
        : element();
  }

  public Type withElement(Type element) {
    return new Type(kind, 0, 0, null, wrapping, fields[0].withType(element));
  }

  public Type withWrapping(Wrapping newWrapping) {
    return new Type(kind, 0, 0, null, newWrapping, fields);
  }

  /** This type with each struct in it replaced, innermost first. */
  public Type mapStructs(UnaryOperator<Type> change) {
    if (kind == Kind.LIST || kind == Kind.MAP) {
      return withElement(element().mapStructs(change));
    } else if (kind != Kind.STRUCT) {
      return this;
    }
    List<Field> changed = new ArrayList<>();
    for (Field field : fields) {
      changed.add(field.withType(field.type().mapStructs(change)));
    }
    return change.apply(struct(changed));
  }

  /** The number of fields at all depths, a list's or a map's elements counting as one. */
  public int size() {
    int size = fields.length;
    for (Field field : fields) {
      size += field.type().size();
    }
    return size;
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Type)) {
      return false;
    }
    Type that = (Type) other;
    return kind == that.kind
        && precision == that.precision
        && scale == that.scale
        && Objects.equals(zone, that.zone)
        && wrapping == that.wrapping
        && Arrays.equals(fields, that.fields);
  }

  @Override
  public int hashCode() {
    return 31 * kind.yamlName().hashCode() + Arrays.hashCode(fields);
  }

  @Override
  public String toString() {
    return PigSchemaText.formatType(this);
  }
}
