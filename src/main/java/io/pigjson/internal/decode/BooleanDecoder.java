package io.pigjson.internal.decode;

import io.pigjson.internal.text.JsonCursor;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Booleans. */
final class BooleanDecoder extends ScalarDecoder {
  BooleanDecoder(Slot slot) {
    super(slot);
  }

  @Override
  @SuppressWarnings("ShortCircuitBoolean") // a branch on the value would be guessed wrong
  int decode(JsonCursor json, int at) {
    if (json.isTrue(at) | json.isFalse(at)) {
      int bit = (json.byteAt(at) >> 4) & 1; // 1 for t and 0 for f, with no branch to guess wrong
      column.appendBit(bit);
      return at + 5 - bit;
    }
    return decodeAsText(json, at);
  }

  @Override
  @Nullable String append(String text, boolean quoted) {
    switch (text.toLowerCase(Locale.ROOT)) {
      case "true":
      case "1":
        column.appendBit(1);
        return null;
      case "false":
      case "0":
        column.appendBit(0);
        return null;
      default:
        return wanted();
    }
  }

  @Override
  String wanted() {
    return "boolean: true, false, 1 or 0";
  }
}
