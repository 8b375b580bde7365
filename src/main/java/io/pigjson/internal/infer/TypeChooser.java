package io.pigjson.internal.infer;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.column.Target;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Chooses the narrowest types that hold every value of a {@link Shape} exactly. */
final class TypeChooser {
  static final int MAX_FIELDS = 10_000;

  // Keys are data if there are more than so many, and the average one is in few of the objects.
  private static final int MANY_KEYS = 100;
  private static final double RARE = 0.1;

  private final Target target;
  private final boolean sawEverything;
  private int fieldCount;

  TypeChooser(Target target, boolean sawEverything) {
    this.target = target;
    this.sawEverything = sawEverything;
  }

  Type schemaOf(Shape root) throws BadInputException {
    return withinLimit(struct(Collections.emptyList(), root.members));
  }

  Type extend(Type declared, Shape root) throws BadInputException {
    return withinLimit(extendStruct(declared, root));
  }

  private Type withinLimit(Type schema) throws BadInputException {
    if (fieldCount > MAX_FIELDS) {
      throw tooManyFields("The input");
    }
    return schema;
  }

  static BadInputException tooManyFields(String subject) {
    return new BadInputException(
        subject
            + " has more keys than the 10,000 fields that inference allows. If the keys are data,"
            + " use -asMap; else declare the fields that you need, and keep the others with -rest.");
  }

  private Type struct(List<Field> declared, Map<String, Shape> members) {
    List<Field> added = new ArrayList<>();
    members.forEach(
        (key, shape) -> added.add(Field.of(key, typeOf(shape)).withKey(key, Field.Match.EXACT)));
    fieldCount += added.size();
    return Type.struct(target.append(declared, added));
  }

  private Type typeOf(Shape shape) {
    if (shape.sawOnly(0)) {
      return Type.of(Kind.STRING);
    } else if (shape.sawOnly(Shape.BOOLEAN)) {
      return Type.of(Kind.BOOLEAN);
    } else if (shape.sawOnly(Shape.NUMBER)) {
      return Type.of(numberKind(shape));
    } else if (shape.sawOnly(Shape.DATE_TIME)) {
      return dateTime(shape);
    } else if (shape.sawOnly(Shape.OBJECT)) {
      return object(shape);
    } else if (shape.sawOnly(Shape.ARRAY)) {
      Type list = Type.list(typeOf(shape.elements()));
      return list.withWrapping(list.isPlainList() ? Type.Wrapping.BARE : Type.Wrapping.WRAPPED);
    }
    return Type.of(Kind.STRING);
  }

  private static Kind numberKind(Shape shape) {
    if (!shape.saw(Shape.DECIMAL)) {
      return shape.saw(Shape.PAST_LONG) ? Kind.BIG_INTEGER : Kind.INT64;
    } else if (!shape.saw(Shape.PAST_DOUBLE_PRECISION | Shape.PAST_DOUBLE_RANGE)) {
      return Kind.FLOAT64;
    }
    return shape.saw(Shape.NO_BIG_DECIMAL) ? Kind.STRING : Kind.BIG_DECIMAL;
  }

  private Type dateTime(Shape shape) {
    if (target == Target.PIG) {
      return Type.of(shape.saw(Shape.MICROS) ? Kind.STRING : Kind.DATETIME);
    } else if (shape.saw(Shape.NANOS)) {
      return shape.saw(Shape.PAST_NANO_RANGE) ? Type.of(Kind.STRING) : Type.timestamp(9, "UTC");
    }
    boolean micros = shape.saw(Shape.MICROS) || !sawEverything;
    return Type.timestamp(micros ? 6 : shape.saw(Shape.MILLIS) ? 3 : 0, "UTC");
  }

  private Type object(Shape shape) {
    long members = shape.members.values().stream().mapToLong(member -> member.occurrences).sum();
    int keys = shape.members.size();
    if (shape.anyMember != null || (keys > MANY_KEYS && members < RARE * keys * shape.objects)) {
      return Type.map(typeOf(shape.values()));
    }
    // Pig has no tuple of no fields.
    return keys == 0 ? Type.of(Kind.ANY_MAP) : struct(Collections.emptyList(), shape.members);
  }

  private Type extendType(Type declared, Shape shape) {
    if (declared.kind() == Kind.STRUCT) {
      return extendStruct(declared, shape);
    } else if (declared.kind() == Kind.MAP) {
      return declared.withElement(extendType(declared.element(), shape.values()));
    } else if (declared.kind() != Kind.LIST) {
      return declared;
    }
    Shape elements = KeyMatcher.elementsOf(shape);
    List<Field> fields = declared.tuple().fields();
    if (declared.isPlainList()
        || fields.size() > 1
        || (elements.sawOnly(Shape.OBJECT) && KeyMatcher.wraps(declared, elements))) {
      return declared.withElement(extendType(declared.element(), elements));
    }
    // The elements are the one field's values, and a second field would make misfits of them.
    Field sole = fields.get(0);
    return declared.withElement(
        Type.struct(Collections.singletonList(sole.withType(extendType(sole.type(), elements)))));
  }

  private Type extendStruct(Type declared, Shape shape) {
    Map<String, Shape> free = new LinkedHashMap<>(shape.members);
    NearKeys near = new NearKeys(declared, shape, Collections.emptySet());
    List<Field> fields = new ArrayList<>();
    for (Field field : declared.fields()) {
      Shape values = new Shape();
      for (String key : near.keysOf(field)) {
        free.remove(key);
        values.add(shape.members.getOrDefault(key, new Shape()));
      }
      fields.add(field.withType(extendType(field.type(), values)));
    }
    return struct(fields, free);
  }
}
