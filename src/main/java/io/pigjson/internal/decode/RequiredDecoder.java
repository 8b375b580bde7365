package io.pigjson.internal.decode;

import io.pigjson.internal.text.JsonCursor;

/** A field that an Arrow schema says is not nullable. A record with no value for it is refused. */
final class RequiredDecoder extends Decoder {
  private static final String WANTED = "a value, as the field is not nullable";

  private final Decoder inner;

  RequiredDecoder(Slot slot, Decoder inner) {
    super(slot);
    this.inner = inner;
  }

  @Override
  int decode(JsonCursor json, int at) {
    int end = inner.decode(json, at);
    if (column.isNull(column.rows() - 1)) {
      findings.add(Problem.Effect.DROPS_RECORD, place, at, end, WANTED);
    }
    return end;
  }

  @Override
  void absent(int from, int to) {
    column.appendNull();
    findings.add(Problem.Effect.DROPS_RECORD, place, from, to, WANTED);
  }
}
