package io.pigjson.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;

/** The kinds of record that inputs are made of. Keys keep the order that Pig's built-in needs. */
enum Shape {
  FLAT {
    @Override
    Map<String, Object> record(Random random) {
      return object(
          "id", random.nextLong() >>> 24,
          "level", pick(random, "DEBUG", "INFO", "INFO", "WARN", "ERROR"),
          "host", "host-" + random.nextInt(500),
          "status", 200L + random.nextInt(300),
          "seconds", decimal(random),
          "cached", random.nextBoolean(),
          "message", text(random, 8, WORDS));
    }
  },
  NESTED {
    @Override
    Map<String, Object> record(Random random) {
      List<Object> items = new ArrayList<>();
      for (int left = 1 + random.nextInt(5); left > 0; left--) {
        items.add(
            object(
                "food", text(random, 2, WORDS),
                "count", 1L + random.nextInt(9),
                "price", decimal(random)));
      }
      return object(
          "id",
          random.nextLong() >>> 24,
          "customer",
          object("name", text(random, 2, WORDS), "age", 18L + random.nextInt(70)),
          "items",
          items);
    }
  },
  COLUMNS_40 {
    @Override
    Map<String, Object> record(Random random) {
      return columns(random, 40);
    }
  },
  COLUMNS_1000 {
    @Override
    Map<String, Object> record(Random random) {
      return columns(random, 1000);
    }
  },
  ESCAPES {
    @Override
    Map<String, Object> record(Random random) {
      String text = text(random, 24, "\"quoted\"", "C:\\tmp\\a", "\n\tat", "\r\n", "\u001b[0m");
      return object("id", random.nextLong() >>> 24, "text", text);
    }
  },
  NON_LATIN {
    @Override
    Map<String, Object> record(Random random) {
      String text = text(random, 20, "данные", "東京の天気", "مرحبا", "καλημέρα", "नमस्ते", "🌍");
      return object("id", random.nextLong() >>> 24, "text", text);
    }
  },
  DEEP {
    @Override
    Map<String, Object> record(Random random) {
      Map<String, Object> record = object("id", 0L, "leaf", pick(random, WORDS));
      for (int depth = 1; depth < 20; depth++) {
        record = object("id", (long) random.nextInt(1000), "child", record);
      }
      return record;
    }
  };

  private static final String[] WORDS =
      "request served from cache after the upstream timed out while a user opened session green"
          .split(" ");

  abstract Map<String, Object> record(Random random);

  /** The Pig schema of every record of this shape. */
  String schema() {
    return fieldsOf(record(new Random(0)));
  }

  private static String fieldsOf(Map<?, ?> object) {
    StringJoiner fields = new StringJoiner(", ");
    object.forEach((key, value) -> fields.add(key + ":" + typeOf(value)));
    return fields.toString();
  }

  private static String typeOf(Object value) {
    if (value instanceof Map) {
      return "(" + fieldsOf((Map<?, ?>) value) + ")";
    } else if (value instanceof List) {
      return "{" + typeOf(((List<?>) value).get(0)) + "}";
    } else if (value instanceof Number) {
      return value instanceof Long ? "long" : "double";
    }
    return value instanceof Boolean ? "boolean" : "chararray";
  }

  private static Map<String, Object> columns(Random random, int count) {
    Map<String, Object> record = new LinkedHashMap<>();
    for (int i = 0; i < count; i++) {
      if (i % 3 == 0) {
        record.put("c" + i, (long) random.nextInt(1_000_000));
      } else if (i % 3 == 1) {
        record.put("c" + i, text(random, 2, WORDS));
      } else {
        record.put("c" + i, decimal(random));
      }
    }
    return record;
  }

  private static Map<String, Object> object(Object... keysAndValues) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      object.put((String) keysAndValues[i], keysAndValues[i + 1]);
    }
    return object;
  }

  private static double decimal(Random random) {
    return random.nextInt(100_000) / 100.0;
  }

  private static String text(Random random, int count, String... words) {
    StringJoiner text = new StringJoiner(" ");
    for (int i = 0; i < count; i++) {
      text.add(pick(random, words));
    }
    return text.toString();
  }

  private static String pick(Random random, String... words) {
    return words[random.nextInt(words.length)];
  }
}
