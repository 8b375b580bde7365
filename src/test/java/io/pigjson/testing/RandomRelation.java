package io.pigjson.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.Utils;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;

/** A seeded schema of any of Pig's types, and rows that fit it. */
public final class RandomRelation {
  private static final String[] SCALARS = {
    "boolean",
    "int",
    "long",
    "float",
    "double",
    "chararray",
    "bytearray",
    "datetime",
    "biginteger",
    "bigdecimal",
    "[]"
  };
  private static final List<String> NAMES =
      Arrays.asList(
          "a",
          "A",
          "a_",
          "b",
          "l::a",
          "r::a",
          "r::c",
          "val_0",
          "array_element",
          "a_name_of_more_than_sixteen_bytes");

  public final String schemaText;
  public final ResourceSchema schema;
  public final List<Tuple> rows = new ArrayList<>();

  private final Random random;
  private final RandomJson json;
  private final boolean anyBytes;

  /** Makes a relation whose first field is {@code id}; with {@code anyBytes}, not all are UTF-8. */
  public RandomRelation(long seed, boolean anyBytes) throws IOException {
    this.anyBytes = anyBytes;
    random = new Random(seed);
    json = new RandomJson(random);
    // Pig's parser makes up names, so the fields that are to have none lose theirs afterwards.
    String named = "id:int," + fields(0);
    schemaText = named.replaceAll("unnamed_\\w+:", "");
    schema = new ResourceSchema(Utils.parseSchema(named));
    dropNames(schema);
    for (int count = 1 + random.nextInt(8); count > 0; count--) {
      rows.add(tuple(schema));
    }
  }

  private static void dropNames(ResourceSchema fields) {
    for (ResourceFieldSchema field : fields.getFields()) {
      if (String.valueOf(field.getName()).startsWith("unnamed_")) {
        field.setName(null);
      }
      if (field.getSchema() != null) {
        dropNames(field.getSchema());
      }
    }
  }

  private String fields(int depth) {
    List<String> names = new ArrayList<>(NAMES);
    Collections.shuffle(names, random);
    return names.stream()
        .limit(1 + random.nextInt(depth == 0 ? 5 : 2))
        .map(
            name ->
                (random.nextInt(8) == 0 ? "unnamed_" + NAMES.indexOf(name) : name)
                    + ":"
                    + type(depth + 1))
        .collect(joining(","));
  }

  private String type(int depth) {
    switch (random.nextInt(depth < 4 ? 7 : 1)) {
      case 1:
        return "(" + fields(depth) + ")";
      case 2:
      case 3:
        return "{(" + fields(depth) + ")}";
      case 4:
        return "[" + type(depth + 1) + "]";
      default:
        return json.pick(SCALARS);
    }
  }

  private Tuple tuple(ResourceSchema fields) {
    return Values.tuple(Stream.of(fields.getFields()).map(this::value).toArray());
  }

  private Object value(ResourceFieldSchema field) {
    ResourceSchema inner = field.getSchema();
    if (random.nextInt(6) == 0) {
      return null;
    } else if (field.getType() == DataType.TUPLE) {
      return tuple(inner);
    } else if (field.getType() == DataType.BAG) {
      return Values.bag(
          Stream.generate(() -> tuple(inner.getFields()[0].getSchema()))
              .limit(random.nextInt(3))
              .toArray(Tuple[]::new));
    } else if (field.getType() == DataType.MAP) {
      Map<String, Object> map = new HashMap<>();
      for (int count = random.nextInt(3); count > 0; count--) {
        map.put(
            json.pick(json.text(), "a", "b", "val_0"),
            inner == null ? untyped() : value(inner.getFields()[0]));
      }
      return map;
    }
    return scalar(field.getType());
  }

  /** One of the values that an untyped map is read as. */
  private Object untyped() {
    try {
      return Contract.untyped(
          Oracle.parse(
              json.pick(
                  json.number(),
                  json.quote(json.text()),
                  "[1,[true,null],{}]",
                  json.record(1, false))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Object scalar(byte type) {
    switch (type) {
      case DataType.BOOLEAN:
        return random.nextBoolean();
      case DataType.INTEGER:
        return random.nextInt() >> random.nextInt(32);
      case DataType.LONG:
        return random.nextLong() >> random.nextInt(64);
      case DataType.FLOAT:
        return Float.valueOf(
            json.pick(
                json.number(), "NaN", "-Infinity", "" + Float.intBitsToFloat(random.nextInt())));
      case DataType.DOUBLE:
        return Double.valueOf(
            json.pick(
                json.number(), "NaN", "Infinity", "" + Double.longBitsToDouble(random.nextLong())));
      case DataType.BIGINTEGER:
        return new BigInteger(json.integer());
      case DataType.BIGDECIMAL:
        return new BigDecimal(json.number());
      case DataType.DATETIME:
        return new DateTime(
            random.nextLong() >> (14 + random.nextInt(12)),
            DateTimeZone.forOffsetMillis((random.nextInt(97) - 48) * 900_000));
      case DataType.BYTEARRAY:
        byte[] bytes = json.text().getBytes(UTF_8);
        if (anyBytes) {
          random.nextBytes(bytes);
        }
        return new DataByteArray(bytes);
      default:
        return json.text();
    }
  }
}
