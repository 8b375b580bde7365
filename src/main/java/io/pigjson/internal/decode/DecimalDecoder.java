package io.pigjson.internal.decode;

import io.pigjson.internal.schema.Type;
import io.pigjson.internal.schema.YamlSchema;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.JsonNumber;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Arrow's decimal128: a fixed precision and scale, which a value must fit without rounding. */
final class DecimalDecoder extends ScalarDecoder {
  private final Type type;
  private final BigInteger limit;
  private final int longDigits;

  DecimalDecoder(Slot slot, Type type) {
    super(slot);
    this.type = type;
    limit = BigInteger.TEN.pow(type.precision());
    longDigits = Math.min(type.precision(), 18);
  }

  @Override
  int decode(JsonCursor json, int at) {
    int end = scanNumber(json, at);
    JsonNumber number = json.number();
    int zeros = type.scale() + number.exponent();
    if (end >= 0 && zeros >= 0 && number.digits() + zeros <= longDigits) {
      long value = number.unscaled() * JsonNumber.powerOfTen(zeros);
      column.appendWide(value, value >> 63);
      return end;
    }
    return decodeAsText(json, at);
  }

  @Override
  @Nullable String append(String text, boolean quoted) {
    BigInteger value = wholeNumber(text, type.scale());
    if (value == null || value.abs().compareTo(limit) >= 0) {
      return wanted();
    }
    column.appendWide(value.longValue(), value.shiftRight(64).longValue());
    return null;
  }

  @Override
  String wanted() {
    return YamlSchema.spell(type) + ": a number that fits without rounding";
  }
}
