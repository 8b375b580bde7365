package io.pigjson.internal.decode;

import io.pigjson.internal.column.Column;
import io.pigjson.internal.text.JsonCursor;

/** A map of which only some keys are decoded. Its text is kept, in case another is asked for. */
final class PrunedMapDecoder extends Decoder {
  private final Decoder wanted;
  private final Column text;

  PrunedMapDecoder(Slot slot, Decoder wanted) {
    super(slot);
    this.wanted = wanted;
    text = column.child(1);
  }

  @Override
  int decode(JsonCursor json, int at) {
    int end = wanted.decode(json, at);
    if (wanted.column.isNull(column.rows())) {
      column.truncate(column.rows());
      column.appendNull();
    } else {
      text.append(json.bytes(), at, end);
      text.endText();
      column.endStruct();
    }
    return end;
  }
}
