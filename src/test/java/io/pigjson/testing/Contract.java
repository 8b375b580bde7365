package io.pigjson.testing;

import io.pigjson.testing.Oracle.Numeral;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.pig.data.Tuple;

/**
 * The manual's table of values, written out with the JDK's parsers. Each method takes what the
 * {@link Oracle} read and gives Pig's value, with null for a misfit as under {@code -onError skip}.
 */
public final class Contract {
  public static final List<String> NUMBER_TYPES =
      Arrays.asList("int", "long", "biginteger", "float", "double", "bigdecimal");

  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");
  private static final Pattern NOT_FINITE = Pattern.compile("NaN|-?Infinity");

  private Contract() {}

  /** The value of a boolean, or of one of the {@link #NUMBER_TYPES}. */
  public static Object scalar(String type, Object json) {
    String text = String.valueOf(json);
    if (type.equals("boolean")) {
      return text.matches("(?i)true|1")
          ? Boolean.TRUE
          : text.matches("(?i)false|0") ? Boolean.FALSE : null;
    } else if (type.equals("float") || type.equals("double")) {
      return floating(type, text);
    }
    BigDecimal number = exact(text);
    if (number == null || type.equals("bigdecimal")) {
      return number;
    }
    try {
      BigInteger whole = number.toBigIntegerExact();
      if (type.equals("int")) {
        return whole.intValueExact();
      }
      return type.equals("long") ? (Object) whole.longValueExact() : whole;
    } catch (ArithmeticException misfit) {
      return null;
    }
  }

  private static Number floating(String type, String text) {
    boolean named = NOT_FINITE.matcher(text).matches();
    if (!named && !NUMBER.matcher(text).matches()) {
      return null;
    }
    Number value = type.equals("float") ? (Number) Float.valueOf(text) : Double.valueOf(text);
    return named || Double.isFinite(value.doubleValue()) ? value : null;
  }

  private static BigDecimal exact(String text) {
    try {
      BigDecimal number = NUMBER.matcher(text).matches() ? new BigDecimal(text) : null;
      boolean fits =
          number != null
              && Math.abs((long) number.scale()) <= 1000
              && number.precision() - number.scale() <= 1000;
      return fits ? number : null;
    } catch (NumberFormatException exponentTooLong) {
      return null;
    }
  }

  /** A value inside {@code map[]}. */
  public static Object untyped(Object json) {
    if (json instanceof Map) {
      Map<Object, Object> map = new HashMap<>();
      ((Map<?, ?>) json).forEach((key, value) -> map.put(key, untyped(value)));
      return map;
    } else if (json instanceof List) {
      return Values.bag(
          ((List<?>) json)
              .stream().map(value -> Values.tuple(untyped(value))).toArray(Tuple[]::new));
    } else if (!(json instanceof Numeral)) {
      return json;
    } else if (!((Numeral) json).isInteger()) {
      return scalar("double", json);
    }
    Object small = scalar("long", json);
    return small != null ? small : scalar("biginteger", json);
  }
}
