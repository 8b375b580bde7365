package io.pigjson.internal.pig;

import static org.apache.pig.Expression.OpType.OP_AND;
import static org.apache.pig.Expression.OpType.OP_EQ;
import static org.apache.pig.Expression.OpType.OP_GE;
import static org.apache.pig.Expression.OpType.OP_GT;
import static org.apache.pig.Expression.OpType.OP_LE;
import static org.apache.pig.Expression.OpType.OP_LT;
import static org.apache.pig.Expression.OpType.OP_MATCH;
import static org.apache.pig.Expression.OpType.OP_NE;
import static org.apache.pig.Expression.OpType.OP_NOT;
import static org.apache.pig.Expression.OpType.OP_NULL;
import static org.apache.pig.Expression.OpType.OP_OR;

import io.pigjson.internal.options.Options;
import io.pigjson.internal.read.PartReader;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.text.JsonOutput;
import io.pigjson.internal.values.TextParser;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.pig.Expression;
import org.apache.pig.Expression.OpType;
import org.jspecify.annotations.Nullable;

/**
 * Tells which {@code name=value} directories a FILTER cannot match.
 *
 * <p>Pig strips the casts from what it pushes down, so that {@code (int) price > 2.5} and {@code
 * price > 2.5} arrive alike and no loader can evaluate them exactly. The filter is therefore taken
 * as a predicate, which Pig still applies to the rows, and not as a partition filter, which Pig
 * would remove. A directory is skipped only if no cast could make it match.
 */
public final class PartitionFilter implements Serializable {
  private static final long serialVersionUID = 1L;

  public static final List<OpType> OPERATORS =
      Collections.unmodifiableList(
          Arrays.asList(
              OP_AND, OP_OR, OP_NOT, OP_NULL, OP_EQ, OP_NE, OP_LT, OP_LE, OP_GT, OP_GE, OP_MATCH));

  /** The filter that rules nothing out. */
  static final PartitionFilter UNKNOWN = new PartitionFilter(OpType.TERM_CONST, null, null);

  private final OpType operator;
  private final @Nullable Field column;
  private final @Nullable Serializable constant;
  private final PartitionFilter[] operands;

  private PartitionFilter(
      OpType operator,
      @Nullable Field column,
      @Nullable Serializable constant,
      PartitionFilter... operands) {
    this.operator = operator;
    this.column = column;
    this.constant = constant;
    this.operands = operands;
  }

  /**
   * Converts a pushed expression. Pig translates the names that AS gave back to the loader's, but
   * forgets to below NOT and IS NULL.
   */
  static PartitionFilter of(
      Expression expression,
      Function<String, @Nullable Field> byName,
      Function<String, @Nullable Field> byAlias) {
    OpType operator = expression.getOpType();
    if (expression instanceof Expression.UnaryExpression) {
      Expression operand = ((Expression.UnaryExpression) expression).getExpression();
      return operator == OP_NOT
          ? new PartitionFilter(operator, null, null, of(operand, byAlias, byAlias))
          : new PartitionFilter(operator, column(operand, byAlias), null);
    } else if (!(expression instanceof Expression.BinaryExpression)) {
      return UNKNOWN;
    }
    Expression left = ((Expression.BinaryExpression) expression).getLhs();
    Expression right = ((Expression.BinaryExpression) expression).getRhs();
    if (operator == OP_AND || operator == OP_OR) {
      return new PartitionFilter(
          operator, null, null, of(left, byName, byAlias), of(right, byName, byAlias));
    } else if (left instanceof Expression.Const && operator != OP_MATCH) {
      return comparison(mirrored(operator), column(right, byName), left);
    }
    return comparison(operator, column(left, byName), right);
  }

  private static PartitionFilter comparison(
      OpType operator, @Nullable Field column, Expression other) {
    Object value = other instanceof Expression.Const ? ((Expression.Const) other).getValue() : null;
    return value instanceof Serializable
        ? new PartitionFilter(operator, column, (Serializable) value)
        : UNKNOWN;
  }

  private static @Nullable Field column(
      Expression expression, Function<String, @Nullable Field> fields) {
    return expression instanceof Expression.Column
        ? fields.apply(((Expression.Column) expression).getName())
        : null;
  }

  private static OpType mirrored(OpType operator) {
    List<OpType> order = Arrays.asList(OP_LT, OP_LE, OP_GE, OP_GT);
    return order.contains(operator) ? order.get(3 - order.indexOf(operator)) : operator;
  }

  /** Whether a row under directories with these values could make the filter come out so. */
  boolean mayBe(boolean outcome, Map<String, @Nullable String> partitions, Options options) {
    if (operator == OP_NOT) {
      return operands[0].mayBe(!outcome, partitions, options);
    } else if (operator == OP_AND || operator == OP_OR) {
      boolean first = operands[0].mayBe(outcome, partitions, options);
      boolean second = operands[1].mayBe(outcome, partitions, options);
      return (operator == OP_AND) == outcome ? first && second : first || second;
    }
    for (Map.Entry<String, @Nullable String> partition : partitions.entrySet()) {
      if (column != null && PartReader.isFilledBy(column, partition.getKey())) {
        try {
          return mayBe(outcome, valueOf(column, partition.getValue(), options));
        } catch (IOException misfit) {
          return true; // reading the directory reports it
        }
      }
    }
    return true;
  }

  private boolean mayBe(boolean outcome, @Nullable Object value) {
    if (constant == null) {
      // IS NULL. A cast may fail, and so make null of any value.
      return value != null || outcome;
    }
    return value != null && UncastComparison.mayBe(outcome, value, operator, constant);
  }

  private static @Nullable Object valueOf(Field field, @Nullable String text, Options options)
      throws IOException {
    if (text == null) {
      return null;
    }
    JsonOutput json = new JsonOutput();
    json.writeString(text);
    TextParser parser = TextParser.ofValue(field.type(), options, new PigValues());
    return parser.parse(json.toByteArray());
  }
}
