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
  int decode(JsonCursor json, int at) {
    boolean value = json.isTrue(at);
    if (value || json.isFalse(at)) {
      column.appendBoolean(value);
      return value ? at + 4 : at + 5;
    }
    return decodeAsText(json, at);
  }

  @Override
  @Nullable String append(String text, boolean quoted) {
    switch (text.toLowerCase(Locale.ROOT)) {
      case "true":
      case "1":
        column.appendBoolean(true);
        return null;
      case "false":
      case "0":
        column.appendBoolean(false);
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
