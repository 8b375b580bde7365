package io.pigjson.fuzz;

import static io.pigjson.testing.Messages.assertMentions;
import static io.pigjson.testing.Values.show;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import io.pigjson.FromJson;
import io.pigjson.arrow.JsonArrowReader;
import io.pigjson.internal.read.Allocators;
import io.pigjson.testing.Batches;
import io.pigjson.testing.Contract;
import io.pigjson.testing.Oracle;
import io.pigjson.testing.Values;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;

/**
 * Jazzer's target. An input's first byte chooses what is checked, its second a type or a block
 * size, and the rest is the text. Jackson says what the text holds.
 */
public final class ParserFuzzer {
  static final int CHECKS = 6;

  private static final String SKIP = " -onError skip -maxErrors 999999999999 ";
  private static final String NO_FIELD =
      " -schema absent:int -key absent=no-such-key-in-any-text-that-a-fuzzer-makes ";
  private static final List<String> TYPES =
      Arrays.asList(
          "int",
          "long",
          "biginteger",
          "float",
          "double",
          "bigdecimal",
          "boolean",
          "chararray",
          "datetime",
          "[]",
          "[double]",
          "(a:long,b:double)",
          "{(a:long,b:double)}");
  private static final Pattern COMPRESSED =
      Pattern.compile("\\x1F\\x8B|BZh|\\(\\xB5/\\xFD|PK\\x03\\x04");
  private static final Map<String, FromJson> PARSERS = new HashMap<>();

  private ParserFuzzer() {}

  /** With assertions on, a word that is read outside its array is an error. */
  public static void fuzzerInitialize() throws IOException {
    assertTrue("Run with -ea", FromJson.class.desiredAssertionStatus());
    Logger.getRootLogger().setLevel(Level.OFF);
    // Jazzer instruments classes as they load, which it would take for a first input that hangs.
    for (int check = 0; check < CHECKS; check++) {
      fuzzerTestOneInput(((char) check + "\0{\"a\":[1]}").getBytes(UTF_8));
    }
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    if (input.length < 2) {
      return;
    }
    int variant = input[1] & 0xFF;
    byte[] text = Arrays.copyOfRange(input, 2, input.length);
    String blocks = " -threads 1 -blockSize " + (variant + 1);
    long allocated = Allocators.root().getAllocatedMemory();
    try {
      switch ((input[0] & 0xFF) % CHECKS) {
        case 0:
          checkValue(TYPES.get(variant % TYPES.size()), text);
          break;
        case 1:
          checkLines(text, blocks);
          break;
        case 2:
          checkRecords(
              text, "-asMap" + blocks, (json, row) -> assertSameObject(json, row.get("json")));
          break;
        case 3:
          checkRecords(text, NO_FIELD + blocks, (json, row) -> assertNull(row.get("absent")));
          break;
        case 4:
          checkRecords(text, blocks, Oracle::assertHolds);
          break;
        default:
          checkBlockSizesAgree(text, variant);
      }
    } catch (StreamConstraintsException noVerdict) {
      return;
    }
    assertEquals(allocated, Allocators.root().getAllocatedMemory());
  }

  /** The text as the value of a field of one of Pig's types. */
  private static void checkValue(String type, byte[] value) throws IOException {
    byte[] record = ("{\"v\":" + new String(value, ISO_8859_1) + "}").getBytes(ISO_8859_1);
    String keys = "-key v=v" + (type.contains("a:") ? " -key v.a=a -key v.b=b" : "");
    FromJson parser = PARSERS.computeIfAbsent(type, key -> new FromJson("v:" + type, SKIP + keys));
    Tuple row = (Tuple) parser.exec(Values.tuple(new DataByteArray(record)));
    List<Object> values = parse(record);
    if (values == null || values.size() != 1) {
      assertNull(row);
      return;
    }
    assertNotNull(row);
    Object json = ((Map<?, ?>) values.get(0)).get("v");
    if (type.equals("chararray")) {
      Oracle.assertHolds(json, row.get(0));
    } else if (type.equals("datetime")) {
      OffsetDateTime time = json instanceof String ? Oracle.isoTime((String) json) : null;
      if (time != null && Math.abs(time.getYear()) < 10_000) {
        assertNotNull(row.get(0));
        DateTime read = (DateTime) row.get(0);
        assertEquals(time.toInstant().toEpochMilli(), read.getMillis());
        assertEquals(time.getOffset().getTotalSeconds() * 1000L, read.getZone().getOffset(read));
      }
    } else {
      assertEquals(show(expected(type, json)), show(row.get(0)));
    }
  }

  private static Object expected(String type, Object json) {
    if (type.equals("[]")) {
      return json instanceof Map ? Contract.untyped(json) : null;
    } else if (type.startsWith("[") && json instanceof Map) {
      Map<Object, Object> map = new HashMap<>();
      ((Map<?, ?>) json).forEach((key, value) -> map.put(key, Contract.scalar("double", value)));
      return map;
    } else if (type.startsWith("{") && (json instanceof List || json instanceof Map)) {
      List<?> elements = json instanceof List ? (List<?>) json : Collections.singletonList(json);
      return Values.bag(
          elements.stream()
              .map(ParserFuzzer::pair)
              .map(pair -> pair == null ? Values.tuple(null, null) : pair)
              .toArray(Tuple[]::new));
    } else if (type.startsWith("(")) {
      return pair(json);
    }
    return Character.isLetter(type.charAt(0)) ? Contract.scalar(type, json) : null;
  }

  private static Tuple pair(Object json) {
    Object[] values;
    if (json instanceof Map) {
      values = new Object[] {((Map<?, ?>) json).get("a"), ((Map<?, ?>) json).get("b")};
    } else if (json instanceof List && ((List<?>) json).size() <= 2) {
      values = Arrays.copyOf(((List<?>) json).toArray(), 2);
    } else {
      return null;
    }
    return Values.tuple(Contract.scalar("long", values[0]), Contract.scalar("double", values[1]));
  }

  /** Skipping keeps exactly the lines that are objects. */
  private static void checkLines(byte[] text, String blocks) throws IOException {
    List<Map<String, Object>> rows = read(text, "-asMap -layout lines" + SKIP + blocks);
    String bytes = new String(text, ISO_8859_1);
    if (hasByteOrderMark(text) || bytes.matches("(?s)[^\n]*\r[^\n]*.?.?")) {
      return; // Jackson knows neither marks nor lines that end in CR
    } else if (rows == null && COMPRESSED.matcher(bytes).lookingAt()) {
      return; // skipping does not pass over a compressed file
    }
    List<Object> objects = new ArrayList<>();
    for (String line : bytes.split("\n")) {
      List<Object> values = parse(line.getBytes(ISO_8859_1));
      if (values != null
          && values.size() == 1
          && (values.get(0) == null || values.get(0) instanceof Map)) {
        objects.add(values.get(0));
      }
    }
    assertNotNull(rows);
    assertEquals(objects.size(), rows.size());
    for (int i = 0; i < rows.size(); i++) {
      assertSameObject(objects.get(i), rows.get(i).get("json"));
    }
  }

  /** What is not JSON is refused, and objects are read whatever their layout. */
  private static void checkRecords(byte[] text, String options, RowCheck check) throws IOException {
    List<Map<String, Object>> rows = read(text, options);
    List<?> values = parse(text);
    if (hasByteOrderMark(text)) {
      return;
    } else if (values == null) {
      assertNull(rows);
      return;
    }
    List<?> records =
        values.size() == 1 && values.get(0) instanceof List ? (List<?>) values.get(0) : values;
    boolean mayOverflow =
        new String(text, ISO_8859_1).matches("(?s).*(\\d[eE]\\+?\\d{3}|\\d{200}).*");
    if (!records.isEmpty()
        && records.stream().allMatch(Map.class::isInstance)
        && (rows != null || !mayOverflow)) {
      assertNotNull(rows);
      assertEquals(records.size(), rows.size());
      for (int i = 0; i < rows.size(); i++) {
        check.check(records.get(i), rows.get(i));
      }
    }
  }

  /** Where Jackson has no opinion, the block size still must not matter. */
  private static void checkBlockSizesAgree(byte[] text, int variant) {
    String[] choices = {
      "", "-records /a", "-layout multiline", "-layout array", "-maxRecordSize 20"
    };
    String[] schemas = {
      "",
      "-schema a:{(a:{(b:chararray)})},b:(a:datetime,b:[{(a:[])}]) -rest c",
      "-schema a:int,b:{(a:(a:int))} -byPosition"
    };
    String options =
        choices[variant % choices.length]
            + SKIP
            + schemas[variant % schemas.length]
            + " -threads 1";
    assertEquals(read(text, options), read(text, options + " -blockSize " + (variant / 15 + 1)));
  }

  private static void assertSameObject(Object json, Object text) throws IOException {
    assertEquals(
        show(Contract.untyped(json)),
        show(text == null ? null : Contract.untyped(Oracle.parse((String) text))));
  }

  /** Our rows, or null for a refusal. */
  private static List<Map<String, Object>> read(byte[] text, String options) {
    try {
      return Batches.rows(JsonArrowReader.open(new ByteArrayInputStream(text), options));
    } catch (IOException refusal) {
      assertMentions(refusal.getMessage(), "stream");
      return null;
    }
  }

  /** Jackson's values, or null if the text is not JSON. Throws if Jackson cannot judge. */
  private static List<Object> parse(byte[] text) throws StreamConstraintsException {
    try {
      return Oracle.parseAll(Oracle.decode(text));
    } catch (StreamConstraintsException noVerdict) {
      throw noVerdict;
    } catch (IOException malformed) {
      if (String.valueOf(malformed.getMessage()).contains("surrogate")) {
        // RFC 8259 allows a lone surrogate escape in a key, and Jackson does not.
        throw new StreamConstraintsException(malformed.getMessage());
      }
      return null;
    }
  }

  private static boolean hasByteOrderMark(byte[] text) {
    return new String(text, ISO_8859_1)
        .matches("(?s).*\\xEF\\xBB\\xBF.*|(\\xFF\\xFE|(\\x00\\x00)?\\xFE\\xFF).*");
  }

  private interface RowCheck {
    void check(Object json, Map<String, Object> row) throws IOException;
  }
}
