package io.pigjson.internal.decode;

import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.Key;
import io.pigjson.internal.text.KeyTable;
import java.util.Set;

/** The keys of a map that a script looks up. */
final class WantedKeys {
  private static final int KEYS_KEPT = 4096;

  private final KeyTable<Verdict> table;
  private Key previous = new Key();

  WantedKeys(Set<String> keys) {
    table = new KeyTable<>(KEYS_KEPT, key -> new Verdict(keys.contains(key)));
  }

  /** Reads the key of the member at {@code at}, and tells whether it is wanted. */
  boolean has(JsonCursor json, int at) {
    Verdict verdict = table.read(json, at, previous);
    previous = verdict;
    return verdict.wanted;
  }

  /** Where the value of that member is. */
  int valueStart() {
    return table.valueStart();
  }

  private static final class Verdict extends Key {
    final boolean wanted;

    Verdict(boolean wanted) {
      this.wanted = wanted;
    }
  }
}
