package io.pigjson.internal.decode;

import io.pigjson.internal.text.JsonCursor;

/** Text and bytes: a string's value, or any other value as it is spelled. */
final class TextDecoder extends Decoder {
  TextDecoder(Slot slot) {
    super(slot);
  }

  @Override
  int decode(JsonCursor json, int at) {
    if (json.byteAt(at) != '"') {
      return decodeOther(json, at);
    }
    int end = json.copyString(at, column);
    column.endText();
    return end;
  }

  private int decodeOther(JsonCursor json, int at) {
    if (json.isNull(at)) {
      column.appendNull();
      return at + 4;
    }
    int end = json.skipValue(at, place.depth);
    UntypedDecoder.copyText(json, at, end, column);
    column.endText();
    return end;
  }
}
