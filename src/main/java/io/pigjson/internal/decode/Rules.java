package io.pigjson.internal.decode;

import io.pigjson.internal.column.Target;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;

/** What all the decoders of one record share. */
final class Rules {
  final Options options;
  final Target target;
  final boolean byPosition;
  final boolean refusesKeys;

  /** As opposed to refusing keys only because an inferred schema would lose them in silence. */
  final boolean refusesKeysByChoice;

  /** Whether all the fields were inferred, so that their order says nothing about an array's. */
  final boolean inferred;

  final UnmatchedFields unmatched;

  Rules(Options options, RecordSchema schema, UnmatchedFields unmatched) {
    this.unmatched = unmatched;
    this.options = options;
    target = schema.target();
    byPosition = options.has(Option.BY_POSITION);
    inferred = schema.origin() == RecordSchema.Origin.INFERRED;
    boolean declared = schema.origin() == RecordSchema.Origin.DECLARED;
    String asked = options.get(Option.UNEXPECTED_FIELDS, declared ? "ignore" : "infer");
    refusesKeys = !asked.equals("ignore");
    refusesKeysByChoice = asked.equals("error");
  }
}
