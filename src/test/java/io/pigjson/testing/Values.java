package io.pigjson.testing;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;

/**
 * Pig's values, and a spelling of them that shows their types: {@code
 * (1,2L,3.0F,4.0,5BI,6BD,'text', b'bytes',null,{(1)},[key#1])}. Two values are the same if their
 * spellings are.
 */
public final class Values {
  private Values() {}

  public static Tuple tuple(Object... values) {
    return TupleFactory.getInstance().newTuple(Arrays.asList(values));
  }

  public static DataBag bag(Tuple... tuples) {
    return BagFactory.getInstance().newDefaultBag(new ArrayList<>(Arrays.asList(tuples)));
  }

  /** Rows, with a space between them. */
  public static String showAll(List<?> rows) {
    return rows.stream().map(Values::show).collect(joining(" "));
  }

  public static String show(Object value) {
    if (value instanceof Tuple) {
      return join("(", ((Tuple) value).getAll(), ")");
    } else if (value instanceof DataBag) {
      return join("{", (DataBag) value, "}");
    } else if (value instanceof List) {
      return join("[", (List<?>) value, "]");
    } else if (value instanceof Map) {
      return ((Map<?, ?>) value)
          .entrySet().stream()
              .map(entry -> entry.getKey() + "#" + show(entry.getValue()))
              .sorted()
              .collect(joining(",", "[", "]"));
    } else if (value instanceof String) {
      return "'" + value + "'";
    } else if (value instanceof DataByteArray) {
      return show(((DataByteArray) value).get());
    } else if (value instanceof byte[]) {
      StringBuilder text = new StringBuilder("b'");
      for (byte b : (byte[]) value) {
        text.append(b >= ' ' ? String.valueOf((char) b) : String.format("\\x%02x", b));
      }
      return text + "'";
    }
    return value + suffix(value);
  }

  private static String suffix(Object value) {
    if (value instanceof Long) {
      return "L";
    } else if (value instanceof Float) {
      return "F";
    }
    return value instanceof BigInteger ? "BI" : value instanceof BigDecimal ? "BD" : "";
  }

  private static String join(String open, Iterable<?> values, String close) {
    StringJoiner text = new StringJoiner(",", open, close);
    values.forEach(value -> text.add(show(value)));
    return text.toString();
  }

  /** A schema as a schema string with no spaces, and no name for a bag's tuple. */
  public static String describe(ResourceSchema schema) {
    return schema == null
        ? ""
        : Stream.of(schema.getFields())
            .map(field -> (field.getName() == null ? "" : field.getName() + ":") + typeOf(field))
            .collect(joining(","));
  }

  private static String typeOf(ResourceFieldSchema field) {
    ResourceSchema inner = field.getSchema();
    boolean untyped = inner == null || inner.getFields().length == 0;
    switch (field.getType()) {
      case DataType.TUPLE:
        return "(" + describe(inner) + ")";
      case DataType.BAG:
        return "{" + (untyped ? "()" : typeOf(inner.getFields()[0])) + "}";
      case DataType.MAP:
        return "[" + (untyped ? "" : typeOf(inner.getFields()[0])) + "]";
      default:
        return DataType.findTypeName(field.getType());
    }
  }
}
