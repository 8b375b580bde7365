package io.pigjson.internal.cli.watch;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rows that have come and gone since the log was last written, and the primary keys in use. */
final class Changes {
  private Map<String, Integer> pending = new LinkedHashMap<>();
  private final Map<String, Integer> keyCounts = new HashMap<>();
  private final Set<String> repeatedKeys = new LinkedHashSet<>();

  /** Adds to a count, and forgets one that comes to zero. Returns the sum. */
  static int count(Map<String, Integer> counts, String key, int diff) {
    Integer sum = counts.merge(key, diff, (a, b) -> a + b == 0 ? null : a + b);
    return sum == null ? 0 : sum;
  }

  void add(List<Row> rows, int diff) {
    for (Row row : rows) {
      count(pending, row.json, diff);
      if (row.key != null && count(keyCounts, row.key, diff) > 1) {
        repeatedKeys.add(row.key);
      } else {
        repeatedKeys.remove(row.key);
      }
    }
  }

  /** A key that two rows have, or null. */
  @Nullable String repeatedKey() {
    return repeatedKeys.isEmpty() ? null : repeatedKeys.iterator().next();
  }

  /** Hands over the net count of each row. */
  Map<String, Integer> take() {
    Map<String, Integer> taken = pending;
    pending = new LinkedHashMap<>();
    return taken;
  }
}
