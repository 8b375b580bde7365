package io.pigjson.internal.pig;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.Expression.OpType;
import org.apache.pig.data.DataByteArray;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Compares a value with a constant under each cast that Pig may have stripped. */
final class UncastComparison {
  private UncastComparison() {}

  /** Whether {@code value operator constant} could come out so. In doubt, it could. */
  static boolean mayBe(boolean outcome, Object value, OpType operator, Object constant) {
    boolean isText = value instanceof String || value instanceof DataByteArray;
    if (constant instanceof Number && (isText || value instanceof Number)) {
      return mayBeAsNumbers(outcome, value, operator, (Number) constant);
    } else if (constant instanceof String && (isText || value instanceof Number)) {
      for (String text : spellings(value, (String) constant)) {
        boolean result =
            operator == OpType.OP_MATCH
                ? text.matches((String) constant)
                : holds(operator, text.compareTo((String) constant));
        if (result == outcome) {
          return true;
        }
      }
      return false;
    } else if (value instanceof DateTime && constant instanceof DateTime) {
      // Pig's == also compares the zones, unlike its other operators.
      int order = ((DateTime) value).compareTo((DateTime) constant);
      return holds(operator, order) == outcome
          || (order == 0 && (operator == OpType.OP_EQ || operator == OpType.OP_NE));
    } else if (value instanceof Boolean && constant instanceof Boolean) {
      return holds(operator, Boolean.compare((Boolean) value, (Boolean) constant)) == outcome;
    }
    return true;
  }

  private static boolean mayBeAsNumbers(
      boolean outcome, Object value, OpType operator, Number constant) {
    BigDecimal left = numberOf(value);
    BigDecimal right = numberOf(constant);
    if (left == null || right == null) {
      return true;
    }
    for (BigDecimal cast : castsOf(left)) {
      for (BigDecimal other : castsOf(right)) {
        if (holds(operator, cast.compareTo(other)) == outcome) {
          return true;
        }
      }
    }
    // Pig's == on bigdecimal also compares the scales.
    return constant instanceof BigDecimal
        && (operator == OpType.OP_EQ) != outcome
        && (operator == OpType.OP_EQ || operator == OpType.OP_NE);
  }

  /** The number that a value is or spells; null if there is none, or a float cannot hold it. */
  private static @Nullable BigDecimal numberOf(Object value) {
    String text = value.toString().trim();
    if (!text.matches("[+-]?\\d{1,30}(\\.\\d{0,30})?([eE]-?\\d)?")) {
      return null;
    }
    BigDecimal number =
        value instanceof Double || value instanceof Float
            ? new BigDecimal(((Number) value).doubleValue())
            : new BigDecimal(text);
    return Float.isFinite(number.floatValue()) ? number : null;
  }

  /** A number as each of Pig's numeric types would hold it: cut, rounded, wrapped or capped. */
  private static List<BigDecimal> castsOf(BigDecimal number) {
    BigInteger whole = number.toBigInteger();
    double approximate = number.doubleValue();
    return Arrays.asList(
        number,
        new BigDecimal(whole),
        new BigDecimal(approximate),
        BigDecimal.valueOf(approximate),
        new BigDecimal(number.floatValue()),
        BigDecimal.valueOf(whole.intValue()),
        BigDecimal.valueOf(whole.longValue()),
        BigDecimal.valueOf((int) approximate),
        BigDecimal.valueOf((long) approximate));
  }

  /** A value as text, directly or by way of a number: {@code (chararray) (int) '09'} is '9'. */
  private static List<String> spellings(Object value, String constant) {
    List<String> texts = new ArrayList<>();
    texts.add(value.toString());
    BigDecimal number = numberOf(value);
    if (number != null) {
      texts.add(number.toBigInteger().toString());
      if (constant.contains(".")) {
        texts.add(Double.toString(number.doubleValue()));
        texts.add(Float.toString(number.floatValue()));
      }
    }
    return texts;
  }

  private static boolean holds(OpType operator, int order) {
    switch (operator) {
      case OP_EQ:
        return order == 0;
      case OP_NE:
        return order != 0;
      case OP_LT:
        return order < 0;
      case OP_LE:
        return order <= 0;
      case OP_GT:
        return order > 0;
      default:
        return order >= 0;
    }
  }
}
