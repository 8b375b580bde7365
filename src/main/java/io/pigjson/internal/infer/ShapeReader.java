package io.pigjson.internal.infer;

import io.pigjson.internal.decode.TimeReader;
import io.pigjson.internal.infer.Shape.Member;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.JsonNumber;
import io.pigjson.internal.text.Key;
import io.pigjson.internal.text.KeyTable;
import io.pigjson.internal.text.Timestamp;
import java.math.BigInteger;

/** Adds records to a {@link Shape}, in bounded memory. */
final class ShapeReader {
  /** Deeper values are text. Pig recurses over a schema, and would run out of stack. */
  private static final int MAX_DEPTH = 100;

  /** With this many members in all, only small objects keep their keys; with twice it, none. */
  private static final int CROWDED = 50_000;

  private static final int SMALL_OBJECT = 32;
  private static final int DIGITS_OF_2_TO_THE_53 = 16;

  /** The seconds that 64 bits of nanoseconds span, less a day for the offset. */
  private static final long NANO_RANGE = Long.MAX_VALUE / 1_000_000_000 - 86_400;

  final Shape root = new Shape();

  private final TimeReader times;
  private int members;

  ShapeReader(Options options) {
    times = new TimeReader(options);
  }

  /** Adds a value as it is. */
  int readValue(JsonCursor json, int at) {
    return read(json, at, root, 0);
  }

  /** Adds a record. An array is a row, whose values are keyed by position. */
  int readRecord(JsonCursor json, int at) {
    if (json.byteAt(at) != '[') {
      return readValue(json, at);
    }
    int p = json.firstElement(at);
    for (int i = 0; p >= 0; i++) {
      p = json.nextElement(read(json, p, member(root, Type.positionName(i)), 1));
    }
    return ~p;
  }

  private int read(JsonCursor json, int at, Shape shape, int depth) {
    byte first = json.byteAt(at);
    if (first == '"') {
      return shape.saw(Shape.TEXT) ? json.skipString(at) : readString(json, at, shape);
    } else if (first != '{' && first != '[') {
      return readScalar(json, at, shape);
    } else if (depth >= MAX_DEPTH) {
      shape.seen |= Shape.TEXT;
      return json.skipValue(at, depth);
    }
    return first == '{' ? readObject(json, at, shape, depth) : readArray(json, at, shape, depth);
  }

  private int readObject(JsonCursor json, int at, Shape shape, int depth) {
    shape.seen |= Shape.OBJECT;
    int count = 0;
    int p = json.firstMember(at);
    if (shape.keys == null && shape.anyMember == null) {
      shape.keys = new KeyTable<>(TypeChooser.MAX_FIELDS, key -> new Member(member(shape, key)));
      shape.beforeFirstKey = new Key();
    }
    for (Key previous = shape.beforeFirstKey; p >= 0; count++) {
      KeyTable<Member> keys = shape.keys;
      if (keys == null || previous == null) {
        p = read(json, json.skipKey(p), shape.values(), depth + 1);
      } else {
        Member member = keys.read(json, p, previous);
        member.shape.occurrences++;
        p = read(json, keys.valueStart(), member.shape, depth + 1);
        previous = member;
      }
      p = json.nextMember(p);
    }
    if (count > 0) {
      shape.objects++;
      shape.fewestKeys = Math.min(shape.fewestKeys, count);
      shape.mostKeys = Math.max(shape.mostKeys, count);
    }
    return ~p;
  }

  @SuppressWarnings("ReferenceEquality")
  private Shape member(Shape object, String key) {
    Shape member = object.anyMember != null ? object.anyMember : object.members.get(key);
    if (member != null) {
      return member;
    }
    int room =
        members < CROWDED || object == root
            ? TypeChooser.MAX_FIELDS
            : members < 2 * CROWDED ? SMALL_OBJECT : 0;
    if (object.members.size() >= room) {
      members -= object.size();
      member = object.giveUpKeys();
      members += object.size();
    } else {
      member = new Shape();
      object.members.put(key, member);
      members++;
    }
    return member;
  }

  private int readArray(JsonCursor json, int at, Shape shape, int depth) {
    shape.seen |= Shape.ARRAY;
    Shape elements = shape.elements();
    int p = json.firstElement(at);
    while (p >= 0) {
      p = json.nextElement(read(json, p, elements, depth + 1));
    }
    return ~p;
  }

  private int readScalar(JsonCursor json, int at, Shape shape) {
    int end = json.skipScalar(at);
    byte first = json.byteAt(at);
    if (first >= 'a') {
      shape.seen |= first == 'n' ? 0 : Shape.BOOLEAN;
    } else if (json.isNonFinite(at)) {
      shape.seen |= Shape.DECIMAL | Shape.NO_BIG_DECIMAL;
    } else if (json.byteAt(end) != 0) { // else the block has cut it, and it is read again
      shape.seen |= numberFlags(json, at, end);
    }
    return end;
  }

  private static int numberFlags(JsonCursor json, int at, int end) {
    JsonNumber number = json.number();
    if (!number.isInteger()) {
      boolean tooLong = number.digits() + Math.abs(number.exponent()) > JsonNumber.MAX_DIGITS;
      return Shape.DECIMAL
          | (number.overflowsDouble(json.bytes(), at, end) ? Shape.PAST_DOUBLE_RANGE : 0)
          | (tooLong ? Shape.NO_BIG_DECIMAL : 0);
    } else if (number.digits() < DIGITS_OF_2_TO_THE_53) {
      return Shape.INTEGER;
    }
    number.scan(json.bytes(), at);
    if (number.fitsLong()) {
      boolean exact = Math.abs(number.unscaled()) <= 1L << 53;
      return exact ? Shape.INTEGER : Shape.INTEGER | Shape.PAST_DOUBLE_PRECISION;
    }
    boolean isLong = number.digits() == 19 && new BigInteger(json.text(at, end)).bitLength() < 64;
    return Shape.INTEGER | Shape.PAST_DOUBLE_PRECISION | (isLong ? 0 : Shape.PAST_LONG);
  }

  private int readString(JsonCursor json, int at, Shape shape) {
    Timestamp time = times.time();
    int end = time.scan(json.bytes(), at + 1) + 1;
    if (end == 0 || json.byteAt(end - 1) != '"' || !time.hasTime() || times.hasPatterns()) {
      end = json.skipString(at);
      if (!isOtherDateTime(json, at)) {
        shape.seen |= Shape.TEXT;
        return end;
      }
    }
    int nanos = time.nanos();
    shape.seen |=
        Shape.DATE_TIME
            | (nanos == 0 ? 0 : nanos % 1_000_000 == 0 ? Shape.MILLIS : Shape.MICROS)
            | (nanos % 1000 == 0 ? 0 : Shape.NANOS)
            | (Math.abs(time.localSeconds()) > NANO_RANGE ? Shape.PAST_NANO_RANGE : 0)
            | (time.isFinerThanNanos() ? Shape.TEXT : 0);
    return end;
  }

  /** One that a pattern describes, or one with an escape in it, as .NET writes a plus sign. */
  private boolean isOtherDateTime(JsonCursor json, int at) {
    ByteBuilder text = json.unescape(at);
    return (times.hasPatterns() && times.readByPattern(text.toString()))
        || (times.time().scan(text.bytes(), 0) == text.size() && times.time().hasTime());
  }
}
