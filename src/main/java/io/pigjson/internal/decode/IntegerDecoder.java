package io.pigjson.internal.decode;

import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.JsonNumber;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Whole numbers of 8 to 64 bits, signed or not. */
final class IntegerDecoder extends ScalarDecoder {
  private final Kind kind;
  private final long min;
  private final BigInteger max;
  private final long maxLong;

  IntegerDecoder(Slot slot, Kind kind) {
    super(slot);
    this.kind = kind;
    int bits = kind.isUnsigned() ? kind.integerBits() : kind.integerBits() - 1;
    min = kind.isUnsigned() ? 0 : -1L << bits;
    max = BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
    maxLong = bits == 64 ? Long.MAX_VALUE : max.longValue();
  }

  @Override
  int decode(JsonCursor json, int at) {
    int end = scanNumber(json, at);
    JsonNumber number = json.number();
    boolean appended =
        end >= 0
            && number.fitsLong()
            && (number.exponent() == 0 ? appendInRange(number.unscaled()) : appendWhole(number));
    return appended ? end : decodeAsText(json, at);
  }

  /** Takes {@code 4.0}, as data frames write the integers of a column that has nulls. */
  private boolean appendWhole(JsonNumber number) {
    int places = -number.exponent();
    if (places <= 0 || places > 18) {
      return false;
    }
    long unit = JsonNumber.powerOfTen(places);
    return number.unscaled() % unit == 0 && appendInRange(number.unscaled() / unit);
  }

  private boolean appendInRange(long value) {
    if (value < min || value > maxLong) {
      return false;
    }
    column.appendFixed(value);
    return true;
  }

  @Override
  @Nullable String append(String text, boolean quoted) {
    BigInteger value = wholeNumber(text, 0);
    if (value == null || value.compareTo(BigInteger.valueOf(min)) < 0 || value.compareTo(max) > 0) {
      return wanted();
    }
    column.appendFixed(value.longValue());
    return null;
  }

  @Override
  String wanted() {
    String name =
        kind == Kind.INT32 || kind == Kind.INT64 ? kind.pigType().word() : kind.yamlName();
    return name + ": a whole number from " + min + " to " + max;
  }
}
