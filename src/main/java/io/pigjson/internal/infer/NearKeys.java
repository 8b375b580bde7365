package io.pigjson.internal.infer;

import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Names;
import io.pigjson.internal.schema.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The keys of a shape that could fill each field of a struct. */
final class NearKeys {
  private final Type struct;
  private final Shape shape;
  private final Set<String> claimed;

  /** The keys that are no field's own, by their loose form. Built only if a field needs it. */
  private @Nullable Map<String, List<String>> free;

  NearKeys(Type struct, Shape shape, Set<String> claimed) {
    this.struct = struct;
    this.shape = shape;
    this.claimed = claimed;
  }

  /** The field's own key if it was seen, else those that differ in case and punctuation alone. */
  List<String> keysOf(Field field) {
    if (shape.members.containsKey(field.key())) {
      return Collections.singletonList(field.key());
    } else if (field.match() == Field.Match.EXACT) {
      return Collections.emptyList();
    } else if (free == null) {
      free = freeKeys();
    }
    return free.getOrDefault(Names.loose(field.key()), Collections.emptyList());
  }

  private Map<String, List<String>> freeKeys() {
    Set<String> owned = new HashSet<>(claimed);
    struct.fields().forEach(field -> owned.add(field.key()));
    Map<String, List<String>> keys = new HashMap<>();
    for (String key : shape.members.keySet()) {
      if (!owned.contains(key)) {
        keys.computeIfAbsent(Names.loose(key), loose -> new ArrayList<>()).add(key);
      }
    }
    keys.remove("");
    return keys;
  }
}
