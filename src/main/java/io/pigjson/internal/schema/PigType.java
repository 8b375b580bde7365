package io.pigjson.internal.schema;

import java.util.Locale;

/** Pig's types, with the codes that a {@code .pig_schema} file gives them. */
public enum PigType {
  BOOLEAN(5),
  INT(10),
  LONG(15),
  FLOAT(20),
  DOUBLE(25),
  DATETIME(30),
  BYTEARRAY(50),
  CHARARRAY(55),
  BIGINTEGER(65),
  BIGDECIMAL(70),
  MAP(100),
  TUPLE(110),
  BAG(120);

  /** Pig's code for the type of the constant {@code null}. */
  private static final int NULL_CODE = 1;

  private final byte code;

  PigType(int code) {
    this.code = (byte) code;
  }

  public byte code() {
    return code;
  }

  /** The word for it in a schema string. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static PigType fromCode(int code) {
    for (PigType type : values()) {
      if (type.code == code) {
        return type;
      }
    }
    if (code == NULL_CODE || code == 0) {
      return BYTEARRAY;
    }
    throw new IllegalArgumentException("Pig has no type with the code " + code);
  }

  /** The type that this word means when nothing more is said: a container is then untyped. */
  public Type plain() {
    switch (this) {
      case BOOLEAN:
        return Type.of(Kind.BOOLEAN);
      case INT:
        return Type.of(Kind.INT32);
      case LONG:
        return Type.of(Kind.INT64);
      case FLOAT:
        return Type.of(Kind.FLOAT32);
      case DOUBLE:
        return Type.of(Kind.FLOAT64);
      case DATETIME:
        return Type.of(Kind.DATETIME);
      case BYTEARRAY:
        return Type.of(Kind.BINARY);
      case CHARARRAY:
        return Type.of(Kind.STRING);
      case BIGINTEGER:
        return Type.of(Kind.BIG_INTEGER);
      case BIGDECIMAL:
        return Type.of(Kind.BIG_DECIMAL);
      case MAP:
        return Type.of(Kind.ANY_MAP);
      case TUPLE:
        return Type.of(Kind.ANY_TUPLE);
      default:
        return Type.of(Kind.ANY_BAG);
    }
  }
}
