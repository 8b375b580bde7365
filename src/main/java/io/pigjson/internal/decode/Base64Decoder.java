package io.pigjson.internal.decode;

import io.pigjson.internal.text.JsonCursor;
import java.util.Base64;

/** Bytes under {@code -binary base64}. */
final class Base64Decoder extends Decoder {
  private static final String WANTED = "bytearray: a string in base64, as -binary base64 says";

  Base64Decoder(Slot slot) {
    super(slot);
  }

  @Override
  int decode(JsonCursor json, int at) {
    if (json.byteAt(at) != '"') {
      return nullOrMisfit(json, at, WANTED);
    }
    try {
      column.append(Base64.getDecoder().decode(json.unescape(at).toByteArray()));
    } catch (IllegalArgumentException notBase64) {
      return nullOrMisfit(json, at, WANTED);
    }
    column.endText();
    return json.skipString(at);
  }
}
