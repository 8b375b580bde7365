package io.pigjson.internal.decode;

import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.JsonNumber;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A decoder of numbers, booleans or times. A subclass reads the usual spellings straight from the
 * bytes, and leaves all others to {@link #decodeAsText}.
 */
abstract class ScalarDecoder extends Decoder {
  /** Inside quotes, a number may also have a plus sign or leading zeros. */
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?");

  ScalarDecoder(Slot slot) {
    super(slot);
  }

  /**
   * Appends a value given as text: a string's content, or a number or literal as it is spelled.
   * Returns null or, having appended nothing, what was wanted instead.
   */
  abstract @Nullable String append(String text, boolean quoted);

  /** What the field takes, as a noun phrase. */
  abstract String wanted();

  final int decodeAsText(JsonCursor json, int at) {
    byte first = json.byteAt(at);
    if (meansNull(json, at)) {
      column.appendNull();
      return at + (first == '"' ? 2 : 4);
    } else if (first == '{' || first == '[') {
      return nullOrMisfit(json, at, wanted());
    }
    int end = json.skipValue(at, place.depth);
    String wanted = append(first == '"' ? json.string(at) : json.text(at, end), first == '"');
    return wanted == null ? end : nullOrMisfit(json, at, wanted);
  }

  /** Scans a number in JSON's grammar, bare or quoted. Returns the value's end, or below 0. */
  static int scanNumber(JsonCursor json, int at) {
    byte[] bytes = json.bytes();
    if (json.byteAt(at) != '"') {
      return json.number().scan(bytes, at);
    }
    int end = json.number().scan(bytes, at + 1);
    return end >= 0 && bytes[end] == '"' ? end + 1 : -1;
  }

  static boolean isNumber(String text) {
    return text.length() <= JsonNumber.MAX_DIGITS + 16 && NUMBER.matcher(text).matches();
  }

  /** The number that a text spells; null if it is none, or its expansion is past the limit. */
  static @Nullable BigDecimal exactNumber(String text) {
    if (!isNumber(text)) {
      return null;
    }
    try {
      BigDecimal number = new BigDecimal(text);
      long whole = (long) number.precision() - number.scale();
      long digits = Math.max(whole, 0) + Math.max(number.scale(), 0);
      return digits <= JsonNumber.MAX_DIGITS ? number : null;
    } catch (NumberFormatException exponentTooLong) {
      return null;
    }
  }

  /** A number times ten to a power, or null unless that is whole. */
  static @Nullable BigInteger wholeNumber(String text, int power) {
    BigDecimal number = exactNumber(text);
    if (number == null) {
      return null;
    }
    BigDecimal scaled = number.scaleByPowerOfTen(power);
    return scaled.signum() == 0 || scaled.scale() <= 0 || scaled.stripTrailingZeros().scale() <= 0
        ? scaled.toBigInteger()
        : null;
  }
}
