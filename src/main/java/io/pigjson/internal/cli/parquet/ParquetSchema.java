package io.pigjson.internal.cli.parquet;

import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.write.HeapVector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.apache.parquet.schema.Types;

/** The Parquet types of Arrow vectors. {@link Shredders} writes values to match. */
final class ParquetSchema {
  /** A decimal of up to this many digits is stored as an INT64. */
  static final int LONG_DIGITS = 18;

  private ParquetSchema() {}

  static MessageType of(List<HeapVector> columns) {
    return new MessageType("schema", fields(columns, "The input"));
  }

  private static List<Type> fields(List<HeapVector> vectors, String owner) {
    if (vectors.isEmpty()) {
      throw new IllegalArgumentException(owner + " has no fields, which Parquet does not allow");
    }
    List<Type> types = new ArrayList<>();
    vectors.forEach(vector -> types.add(of(vector, vector.name(), Repetition.OPTIONAL)));
    return types;
  }

  private static Type of(HeapVector vector, String name, Repetition repetition) {
    List<HeapVector> children = vector.children();
    switch (vector.type().getTypeID()) {
      case Struct:
        return new GroupType(repetition, name, fields(children, "Field " + vector.path()));
      case List:
        Type element = of(children.get(0), "element", Repetition.OPTIONAL);
        return Types.buildGroup(repetition)
            .as(LogicalTypeAnnotation.listType())
            .addField(new GroupType(Repetition.REPEATED, "list", element))
            .named(name);
      case Map:
        Type key = of(children.get(0).children().get(0), "key", Repetition.REQUIRED);
        Type value = of(children.get(0).children().get(1), "value", Repetition.OPTIONAL);
        return Types.buildGroup(repetition)
            .as(LogicalTypeAnnotation.mapType())
            .addField(new GroupType(Repetition.REPEATED, "key_value", key, value))
            .named(name);
      default:
        return scalar(vector, repetition).named(name);
    }
  }

  private static Types.PrimitiveBuilder<PrimitiveType> scalar(
      HeapVector vector, Repetition repetition) {
    Function<PrimitiveTypeName, Types.PrimitiveBuilder<PrimitiveType>> stored =
        name -> Types.primitive(name, repetition);
    switch (vector.type().getTypeID()) {
      case Bool:
        return stored.apply(PrimitiveTypeName.BOOLEAN);
      case Int:
        ArrowType.Int integer = (ArrowType.Int) vector.type();
        return stored
            .apply(integerOf(integer.getBitWidth()))
            .as(LogicalTypeAnnotation.intType(integer.getBitWidth(), integer.getIsSigned()));
      case FloatingPoint:
        FloatingPointPrecision precision = ((ArrowType.FloatingPoint) vector.type()).getPrecision();
        if (precision == FloatingPointPrecision.HALF) {
          return stored
              .apply(PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY)
              .length(2)
              .as(LogicalTypeAnnotation.float16Type());
        }
        return stored.apply(
            precision == FloatingPointPrecision.SINGLE
                ? PrimitiveTypeName.FLOAT
                : PrimitiveTypeName.DOUBLE);
      case Decimal:
        ArrowType.Decimal decimal = (ArrowType.Decimal) vector.type();
        Types.PrimitiveBuilder<PrimitiveType> digits =
            decimal.getPrecision() <= LONG_DIGITS
                ? stored.apply(PrimitiveTypeName.INT64)
                : stored
                    .apply(PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY)
                    .length(decimal.getBitWidth() / Byte.SIZE);
        return digits.as(
            LogicalTypeAnnotation.decimalType(decimal.getScale(), decimal.getPrecision()));
      case Utf8:
        boolean isJson = vector.textKind() == Kind.JSON || vector.textKind().isContainer();
        return stored
            .apply(PrimitiveTypeName.BINARY)
            .as(isJson ? LogicalTypeAnnotation.jsonType() : LogicalTypeAnnotation.stringType());
      case Binary:
        return stored.apply(PrimitiveTypeName.BINARY);
      case Date:
        return stored.apply(PrimitiveTypeName.INT32).as(LogicalTypeAnnotation.dateType());
      case Time:
        ArrowType.Time time = (ArrowType.Time) vector.type();
        return stored
            .apply(integerOf(time.getBitWidth()))
            .as(LogicalTypeAnnotation.timeType(false, unitOf(time.getUnit())));
      case Timestamp:
        ArrowType.Timestamp timestamp = (ArrowType.Timestamp) vector.type();
        return stored
            .apply(PrimitiveTypeName.INT64)
            .as(
                LogicalTypeAnnotation.timestampType(
                    timestamp.getTimezone() != null, unitOf(timestamp.getUnit())));
      default:
        throw vector.unsupported();
    }
  }

  private static PrimitiveTypeName integerOf(int bits) {
    return bits == Long.SIZE ? PrimitiveTypeName.INT64 : PrimitiveTypeName.INT32;
  }

  /** Parquet has no unit of seconds. */
  private static LogicalTypeAnnotation.TimeUnit unitOf(TimeUnit unit) {
    switch (unit) {
      case NANOSECOND:
        return LogicalTypeAnnotation.TimeUnit.NANOS;
      case MICROSECOND:
        return LogicalTypeAnnotation.TimeUnit.MICROS;
      default:
        return LogicalTypeAnnotation.TimeUnit.MILLIS;
    }
  }
}
