package io.pigjson.bench;

import io.pigjson.mapreduce.JsonRecord;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.pig.data.Tuple;

/**
 * Where a side puts its rows. A timed round only counts them. A checking round also sums them up in
 * a digest that is the same for Pig's, Arrow's and Jackson's forms of the same values.
 */
class Rows {
  private static final long PRIME = 0x9E3779B97F4A7C15L;

  final boolean checking;
  long count;
  long digest;

  /** Keeps the compiler from dropping the work that made a row. */
  Object last;

  Rows(boolean checking) {
    this.checking = checking;
  }

  /** Rows that are kept, for a side that needs them as its input. */
  static Rows into(Consumer<Object> keeper) {
    return new Rows(false) {
      @Override
      void add(Object row) {
        keeper.accept(row);
      }
    };
  }

  void add(Object row) {
    count++;
    last = row;
    if (checking) {
      // A sum, as two sides may list a directory's files in different orders.
      digest += mix(digestOf(row));
    }
  }

  private static long digestOf(Object value) {
    long digest = 0;
    if (value instanceof Tuple && ((Tuple) value).size() == 1) {
      // Pig wraps a record's one map, and each element of an array, in a tuple.
      digest = digestOf(((Tuple) value).getAll().get(0));
    } else if (value instanceof JsonRecord) {
      JsonRecord record = (JsonRecord) value;
      for (int i = 0; i < record.size(); i++) {
        digest += entry(record.names().get(i), record.get(i));
      }
    } else if (value instanceof Map) {
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        digest += entry(entry.getKey(), entry.getValue());
      }
    } else if (value instanceof Iterable) {
      for (Object element : (Iterable<?>) value) {
        digest = mix(digest + digestOf(element) + 1);
      }
    } else if (value instanceof Double) {
      digest = Double.doubleToLongBits((Double) value);
    } else if (value instanceof Long || value instanceof Integer) {
      digest = ((Number) value).longValue();
    } else {
      digest = value == null ? PRIME : mix(value.toString().hashCode());
    }
    return digest;
  }

  private static long entry(Object key, Object value) {
    return mix(mix(key.hashCode()) + digestOf(value));
  }

  private static long mix(long bits) {
    long product = bits * PRIME;
    return product ^ (product >>> 32);
  }
}
