package io.pigjson.internal.column;

import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.PigType;
import io.pigjson.internal.schema.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;

/** The one mapping between our types and Arrow's. */
public final class ArrowFields {
  /** The digits of a second that Pig's datetime has in Arrow: nanoseconds would end in 2262. */
  public static final int DATETIME_DIGITS = 6;

  /** Names the kind of a text column that holds something Arrow has no type for. */
  private static final String KIND_KEY = "pigjson.type";

  private static final String EXTENSION_KEY = "ARROW:extension:name";
  private static final String JSON_EXTENSION = "arrow.json";
  private static final List<TimeUnit> UNITS =
      Arrays.asList(
          TimeUnit.SECOND, TimeUnit.MILLISECOND, TimeUnit.MICROSECOND, TimeUnit.NANOSECOND);

  private ArrowFields() {}

  /** The Arrow fields of a schema. */
  public static List<Field> of(Type struct, Target target) {
    List<Field> fields = new ArrayList<>();
    struct.fields().forEach(field -> fields.add(of(field.name(), field.type(), target)));
    return fields;
  }

  public static Field of(String name, Type type, Target target) {
    if (target == Target.PIG && type.kind().pigType() == PigType.DATETIME) {
      return nested(
          name,
          ArrowType.Struct.INSTANCE,
          of("instant", Type.timestamp(3, "UTC"), Target.ARROW),
          of("offset_seconds", Type.of(Kind.INT32), target));
    }
    switch (type.kind()) {
      case STRUCT:
        return new Field(name, FieldType.nullable(ArrowType.Struct.INSTANCE), of(type, target));
      case LIST:
        return nested(name, ArrowType.List.INSTANCE, of("item", type.element(), target));
      case MAP:
        List<Field> pair =
            Arrays.asList(
                Field.notNullable("key", ArrowType.Utf8.INSTANCE),
                of("value", type.element(), target));
        Field entries =
            new Field("entries", FieldType.notNullable(ArrowType.Struct.INSTANCE), pair);
        return nested(name, new ArrowType.Map(false), entries);
      default:
        FieldType leaf = new FieldType(true, leafType(type), null, tags(type.kind()));
        return new Field(name, leaf, Collections.emptyList());
    }
  }

  private static Field nested(String name, ArrowType type, Field... children) {
    return new Field(name, FieldType.nullable(type), Arrays.asList(children));
  }

  private static ArrowType leafType(Type type) {
    Kind kind = type.kind();
    if (kind.integerBits() > 0) {
      return new ArrowType.Int(kind.integerBits(), !kind.isUnsigned());
    }
    switch (kind) {
      case BOOLEAN:
        return ArrowType.Bool.INSTANCE;
      case FLOAT16:
        return new ArrowType.FloatingPoint(FloatingPointPrecision.HALF);
      case FLOAT32:
        return new ArrowType.FloatingPoint(FloatingPointPrecision.SINGLE);
      case FLOAT64:
        return new ArrowType.FloatingPoint(FloatingPointPrecision.DOUBLE);
      case DECIMAL:
        return new ArrowType.Decimal(type.precision(), type.scale(), 128);
      case DATETIME:
        return new ArrowType.Timestamp(UNITS.get(DATETIME_DIGITS / 3), "UTC");
      case TIMESTAMP:
        return new ArrowType.Timestamp(UNITS.get(type.scale() / 3), type.zone());
      case DATE32:
        return new ArrowType.Date(DateUnit.DAY);
      case DATE64:
        return new ArrowType.Date(DateUnit.MILLISECOND);
      case TIME32:
      case TIME64:
        return new ArrowType.Time(UNITS.get(type.scale() / 3), kind == Kind.TIME32 ? 32 : 64);
      case LARGE_STRING:
        return ArrowType.LargeUtf8.INSTANCE;
      case BINARY:
        return ArrowType.Binary.INSTANCE;
      case LARGE_BINARY:
        return ArrowType.LargeBinary.INSTANCE;
      default:
        return ArrowType.Utf8.INSTANCE;
    }
  }

  private static Map<String, String> tags(Kind kind) {
    Map<String, String> tags = new HashMap<>();
    if (kind.isContainer() || kind == Kind.JSON) {
      tags.put(EXTENSION_KEY, JSON_EXTENSION);
      tags.put("ARROW:extension:metadata", "");
    }
    if (kind.isContainer() || kind == Kind.BIG_INTEGER || kind == Kind.BIG_DECIMAL) {
      tags.put(KIND_KEY, kind.yamlName());
    }
    return tags;
  }

  /** The schema that Arrow fields describe, or a refusal that names a field of another type. */
  public static Type toSchema(List<Field> arrowFields) {
    List<io.pigjson.internal.schema.Field> fields = new ArrayList<>();
    for (Field arrow : arrowFields) {
      io.pigjson.internal.schema.Field field =
          io.pigjson.internal.schema.Field.of(arrow.getName(), toType(arrow));
      fields.add(arrow.isNullable() ? field : field.asRequired());
    }
    return Type.struct(fields);
  }

  /** The type of one Arrow field. */
  public static Type toType(Field field) {
    ArrowType arrow = field.getType();
    List<Field> children = field.getChildren();
    if (field.getDictionary() != null) {
      throw unsupported(field, "dictionary-encoded");
    } else if (arrow instanceof ArrowType.Struct) {
      return toSchema(children);
    } else if (arrow instanceof ArrowType.List) {
      return Type.list(toType(children.get(0)));
    } else if (arrow instanceof ArrowType.Map) {
      List<Field> pair = children.get(0).getChildren();
      if (!(pair.get(0).getType() instanceof ArrowType.Utf8)) {
        throw unsupported(field, "a map whose keys are not Utf8");
      }
      return Type.map(toType(pair.get(1)));
    } else if (arrow instanceof ArrowType.Decimal
        && ((ArrowType.Decimal) arrow).getBitWidth() == 128) {
      ArrowType.Decimal decimal = (ArrowType.Decimal) arrow;
      return Type.decimal(decimal.getPrecision(), decimal.getScale());
    } else if (arrow instanceof ArrowType.Timestamp) {
      ArrowType.Timestamp time = (ArrowType.Timestamp) arrow;
      return Type.timestamp(3 * UNITS.indexOf(time.getUnit()), time.getTimezone());
    } else if (arrow instanceof ArrowType.Time) {
      return Type.time(3 * UNITS.indexOf(((ArrowType.Time) arrow).getUnit()));
    } else if (arrow instanceof ArrowType.Utf8) {
      Kind tagged = Kind.fromYamlName(field.getMetadata().getOrDefault(KIND_KEY, ""));
      boolean json = JSON_EXTENSION.equals(field.getMetadata().get(EXTENSION_KEY));
      return Type.of(tagged != null ? tagged : json ? Kind.JSON : Kind.STRING);
    }
    for (Kind kind : Kind.values()) {
      if (leafType(Type.of(kind)).equals(arrow)) {
        return Type.of(kind);
      }
    }
    throw unsupported(field, arrow.toString());
  }

  private static IllegalArgumentException unsupported(Field field, String what) {
    return new IllegalArgumentException(
        "The Arrow field " + field.getName() + " is " + what + ", which is not supported");
  }
}
