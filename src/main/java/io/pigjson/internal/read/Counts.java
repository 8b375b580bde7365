package io.pigjson.internal.read;

import java.util.LinkedHashMap;
import java.util.Map;

/** What a read has delivered and passed over so far. */
public final class Counts {
  long records;
  long dropped;
  long nulled;
  long surrogates;

  public long recordsDropped() {
    return dropped;
  }

  public long valuesNulled() {
    return nulled;
  }

  public long surrogatesReplaced() {
    return surrogates;
  }

  /** The counts under the names that a job's counters have. */
  public Map<String, Long> byName() {
    Map<String, Long> counts = new LinkedHashMap<>();
    counts.put("RECORDS_READ", records);
    counts.put("RECORDS_DROPPED", dropped);
    counts.put("VALUES_NULLED", nulled);
    counts.put("SURROGATES_REPLACED", surrogates);
    return counts;
  }
}
