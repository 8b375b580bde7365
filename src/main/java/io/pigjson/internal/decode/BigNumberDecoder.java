package io.pigjson.internal.decode;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.JsonNumber;
import org.jspecify.annotations.Nullable;

/**
 * Pig's biginteger and bigdecimal, kept as the text of a JSON number: Arrow's types are too small.
 */
final class BigNumberDecoder extends ScalarDecoder {
  private final boolean whole;

  BigNumberDecoder(Slot slot, boolean whole) {
    super(slot);
    this.whole = whole;
  }

  @Override
  int decode(JsonCursor json, int at) {
    JsonNumber number = json.number();
    int end = number.scan(json.bytes(), at);
    boolean withinLimit = number.digits() + Math.abs(number.exponent()) <= JsonNumber.MAX_DIGITS;
    if (end >= 0 && (whole ? number.isInteger() : withinLimit)) {
      column.append(json.bytes(), at, end);
      column.endText();
      return end;
    }
    return decodeAsText(json, at);
  }

  @Override
  @Nullable String append(String text, boolean quoted) {
    Number value = whole ? wholeNumber(text, 0) : exactNumber(text);
    if (value == null) {
      return wanted();
    }
    column.append(value.toString().getBytes(US_ASCII));
    column.endText();
    return null;
  }

  @Override
  String wanted() {
    return (whole ? "biginteger: a whole number" : "bigdecimal: a number")
        + " of at most 1,000 digits when written out";
  }
}
