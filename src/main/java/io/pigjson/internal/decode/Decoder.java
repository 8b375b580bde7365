package io.pigjson.internal.decode;

import io.pigjson.internal.column.Column;
import io.pigjson.internal.text.JsonCursor;

/** Turns JSON values into the values of one column. */
abstract class Decoder {
  final Column column;
  final Place place;
  final Findings findings;

  Decoder(Slot slot) {
    this.column = slot.column;
    this.place = slot.place;
    this.findings = slot.findings;
  }

  /** Checks the value at {@code at}, appends exactly one value for it, and returns its end. */
  abstract int decode(JsonCursor json, int at);

  /** Appends the value of a key that the object at {@code [from, to)} does not have. */
  void absent(int from, int to) {
    column.appendNull();
  }

  /** Appends null for a value that this decoder has no use for: a misfit, unless it means null. */
  final int nullOrMisfit(JsonCursor json, int at, String wanted) {
    int end = json.skipValue(at, place.depth);
    if (!meansNull(json, at)) {
      findings.add(Problem.Effect.NULLS_VALUE, place, at, end, wanted);
    }
    column.appendNull();
    return end;
  }

  /** Whether a value is null for a type that is not text. */
  static boolean meansNull(JsonCursor json, int at) {
    return json.isNull(at) || (json.byteAt(at) == '"' && json.byteAt(at + 1) == '"');
  }

  /** What every decoder is given: its column, its place and where to report. */
  static final class Slot {
    final Column column;
    final Place place;
    final Findings findings;

    Slot(Column column, Place place, Findings findings) {
      this.column = column;
      this.place = place;
      this.findings = findings;
    }

    Slot inner(Column innerColumn, Place innerPlace) {
      return new Slot(innerColumn, innerPlace, findings);
    }
  }
}
