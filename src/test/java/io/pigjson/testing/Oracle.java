package io.pigjson.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Jackson's reading of JSON, as null, Boolean, String, {@link Numeral}, List and Map. The last
 * duplicate key wins, and a lone surrogate is U+FFFD.
 */
public final class Oracle {
  /** Just short of our limits, which count in another way than Jackson's. */
  private static final int LIMIT = 990;

  private static final JsonFactory JACKSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(LIMIT).maxNumberLength(LIMIT).build())
          .build();

  private Oracle() {}

  /** Decodes UTF-8 strictly, which Jackson does not. */
  public static String decode(byte[] utf8) throws CharacterCodingException {
    return UTF_8.newDecoder().decode(ByteBuffer.wrap(utf8)).toString();
  }

  public static Object parse(String text) throws IOException {
    List<Object> values = parseAll(text);
    if (values.size() != 1) {
      throw new IOException(values.size() + " values");
    }
    return values.get(0);
  }

  public static List<Object> parseAll(String text) throws IOException {
    List<Object> values = new ArrayList<>();
    try (JsonParser parser = JACKSON.createParser(text)) {
      while (parser.nextToken() != null) {
        values.add(read(parser));
      }
    }
    return values;
  }

  private static Object read(JsonParser parser) throws IOException {
    switch (parser.currentToken()) {
      case START_OBJECT:
        Map<String, Object> members = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
          String key = wellFormed(parser.currentName());
          parser.nextToken();
          members.put(key, read(parser));
        }
        return members;
      case START_ARRAY:
        List<Object> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          elements.add(read(parser));
        }
        return elements;
      case VALUE_STRING:
        return wellFormed(parser.getText());
      case VALUE_NULL:
        return null;
      case VALUE_TRUE:
      case VALUE_FALSE:
        return parser.getBooleanValue();
      default:
        if (parser.getText().startsWith("+") || parser.getText().endsWith("INF")) {
          throw new IOException("Only Jackson takes " + parser.getText());
        }
        return new Numeral(parser.getText());
    }
  }

  private static String wellFormed(String text) {
    StringBuilder result = new StringBuilder();
    text.codePoints()
        .forEach(code -> result.appendCodePoint(code >= 0xD800 && code <= 0xDFFF ? 0xFFFD : code));
    return result.toString();
  }

  /**
   * Asserts that a value of whatever inferred type has lost nothing of the JSON. Structs are given
   * as maps, lists as lists and times as instants.
   */
  public static void assertHolds(Object json, Object value) throws IOException {
    if (value instanceof Map) {
      Map<?, ?> members = json == null ? Collections.emptyMap() : (Map<?, ?>) json;
      Map<?, ?> fields = (Map<?, ?>) value;
      assertTrue(fields + " lacks a key of " + json, fields.keySet().containsAll(members.keySet()));
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        assertHolds(members.get(field.getKey()), field.getValue());
      }
    } else if (value instanceof List) {
      List<?> elements = (List<?>) json;
      assertEquals(elements.size(), ((List<?>) value).size());
      for (int i = 0; i < elements.size(); i++) {
        assertHolds(elements.get(i), ((List<?>) value).get(i));
      }
    } else if (value instanceof String && !(json instanceof String)) {
      assertNotNull(json);
      assertEquals(json, parse((String) value));
    } else if (value instanceof Number) {
      assertHoldsNumber((Numeral) json, (Number) value);
    } else if (value instanceof Instant) {
      OffsetDateTime time = isoTime((String) json);
      assertTrue(json + " is not " + value, time == null || time.toInstant().equals(value));
    } else {
      assertEquals(json, value);
    }
  }

  private static void assertHoldsNumber(Numeral json, Number value) {
    if (value instanceof Double && !json.isInteger()) {
      assertFalse(json + " overflows", json.overflows());
      assertEquals(Double.valueOf(json.text), value);
    } else {
      BigDecimal exact =
          value instanceof Double
              ? new BigDecimal((Double) value)
              : new BigDecimal(value.toString());
      assertEquals(json + " is not " + value, 0, new BigDecimal(json.text).compareTo(exact));
    }
  }

  /** The JDK's reading of an ISO date-time, in UTC if it has no offset; null if it has none. */
  public static OffsetDateTime isoTime(String text) {
    String iso = text.replaceFirst(" ", "T");
    try {
      return iso.matches(".*T[\\d:.]*")
          ? LocalDateTime.parse(iso).atOffset(ZoneOffset.UTC)
          : OffsetDateTime.parse(iso);
    } catch (DateTimeParseException e) {
      return null;
    }
  }

  /** A number as it is spelled. */
  public static final class Numeral {
    public final String text;

    public Numeral(String text) {
      this.text = text;
    }

    public boolean isInteger() {
      return text.matches("-?\\d+");
    }

    /** Whether it is a decimal past a double's range. */
    public boolean overflows() {
      return !isInteger() && !text.endsWith("Infinity") && Double.valueOf(text).isInfinite();
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Numeral && text.equals(((Numeral) other).text);
    }

    @Override
    public int hashCode() {
      return text.hashCode();
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
