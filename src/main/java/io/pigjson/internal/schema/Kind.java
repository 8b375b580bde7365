package io.pigjson.internal.schema;

import org.jspecify.annotations.Nullable;

/** Every kind of value that a field can hold, with its name in YAML and its type in Pig. */
public enum Kind {
  BOOLEAN("bool", PigType.BOOLEAN),
  INT8("int8", PigType.INT),
  INT16("int16", PigType.INT),
  INT32("int32", PigType.INT),
  INT64("int64", PigType.LONG),
  UINT8("uint8", PigType.INT),
  UINT16("uint16", PigType.INT),
  UINT32("uint32", PigType.LONG),
  UINT64("uint64", PigType.BIGINTEGER),
  FLOAT16("float16", PigType.FLOAT),
  FLOAT32("float32", PigType.FLOAT),
  FLOAT64("float64", PigType.DOUBLE),
  DECIMAL("decimal128", PigType.BIGDECIMAL),
  BIG_INTEGER("biginteger", PigType.BIGINTEGER),
  /** Has a scale per value, unlike {@link #DECIMAL}. */
  BIG_DECIMAL("bigdecimal", PigType.BIGDECIMAL),
  /** Pig's datetime: as fine as the reader's output can hold. */
  DATETIME("datetime", PigType.DATETIME),
  TIMESTAMP("timestamp", PigType.DATETIME),
  DATE32("date32", PigType.DATETIME),
  DATE64("date64", PigType.DATETIME),
  TIME32("time32", PigType.CHARARRAY),
  TIME64("time64", PigType.CHARARRAY),
  STRING("string", PigType.CHARARRAY),
  LARGE_STRING("large_string", PigType.CHARARRAY),
  BINARY("binary", PigType.BYTEARRAY),
  LARGE_BINARY("large_binary", PigType.BYTEARRAY),
  /** Any value, kept as JSON text. */
  JSON("json", PigType.CHARARRAY),
  /** Pig's {@code map[]}. */
  ANY_MAP("any_map", PigType.MAP),
  /** Pig's {@code tuple()}. */
  ANY_TUPLE("any_tuple", PigType.TUPLE),
  /** Pig's <code>bag{}</code>. */
  ANY_BAG("any_bag", PigType.BAG),
  STRUCT("struct", PigType.TUPLE),
  LIST("list", PigType.BAG),
  MAP("map", PigType.MAP);

  private final String yamlName;
  private final PigType pigType;

  Kind(String yamlName, PigType pigType) {
    this.yamlName = yamlName;
    this.pigType = pigType;
  }

  public String yamlName() {
    return yamlName;
  }

  public PigType pigType() {
    return pigType;
  }

  public static @Nullable Kind fromYamlName(String name) {
    for (Kind kind : values()) {
      if (kind.yamlName.equals(name)) {
        return kind;
      }
    }
    return null;
  }

  /** The width of an integer kind, else 0. */
  public int integerBits() {
    switch (this) {
      case INT8:
      case UINT8:
        return 8;
      case INT16:
      case UINT16:
        return 16;
      case INT32:
      case UINT32:
        return 32;
      case INT64:
      case UINT64:
        return 64;
      default:
        return 0;
    }
  }

  public boolean isUnsigned() {
    return this == UINT8 || this == UINT16 || this == UINT32 || this == UINT64;
  }

  /** Whether it takes any value as text. */
  public boolean isText() {
    return this == STRING || this == LARGE_STRING || this == JSON || pigType == PigType.BYTEARRAY;
  }

  /** Whether it is a tuple, a bag or a map. */
  public boolean isContainer() {
    return pigType == PigType.TUPLE || pigType == PigType.BAG || pigType == PigType.MAP;
  }
}
