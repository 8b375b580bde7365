package io.pigjson.internal.decode;

import io.pigjson.internal.text.JsonCursor;

/** What becomes of a member that no field wants. */
interface Unexpected {
  Unexpected IGNORE = (json, struct, name, key, value) -> json.skipValue(value, struct.depth + 1);

  /** Takes the member whose key and value start at these positions, and returns its end. */
  int take(JsonCursor json, Place struct, String name, int key, int value);

  /** Gathers the members into the map of {@code -rest}. */
  static Unexpected collect(UntypedDecoder rest) {
    return (json, struct, name, key, value) -> rest.copyMember(json, key, value);
  }

  static Unexpected refuse(Findings findings, boolean inferred) {
    String wanted =
        inferred
            ? "no new key, as the schema was inferred (-unexpectedFields ignore drops such keys)"
            : "no key outside the schema, as -unexpectedFields says";
    return (json, struct, name, key, value) -> {
      int end = IGNORE.take(json, struct, name, key, value);
      findings.add(Problem.Effect.NULLS_VALUE, struct.field(name), key, end, wanted);
      return end;
    };
  }
}
