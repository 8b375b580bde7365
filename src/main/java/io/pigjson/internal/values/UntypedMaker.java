package io.pigjson.internal.values;

import io.pigjson.internal.column.Column;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.JsonNumber;
import io.pigjson.internal.text.Key;
import io.pigjson.internal.text.KeyTable;
import io.pigjson.internal.text.MalformedJsonException;
import io.pigjson.internal.text.Utf8;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the values of {@code map[]}, {@code tuple()} and <code>bag{}</code> from checked JSON. */
final class UntypedMaker {
  private static final int KEYS_KEPT = 4096;
  private static final int LARGEST_GUESS = 256;

  /** Most arrays are short, and a list with no capacity takes a slow path for its first value. */
  private static final int FIRST_ELEMENTS = 6;

  private final Column column;
  private final Utf8 utf8 = new Utf8();
  private final Kind kind;
  private final ValueModel model;
  private final JsonCursor json = new JsonCursor();
  private final KeyTable<Name> keys = new KeyTable<>(KEYS_KEPT, Name::new);
  private final Name top = new Name("");

  /** Where the value that was made last ends. */
  private int end;

  private int depth;

  UntypedMaker(Column column, Kind kind, ValueModel model) {
    this.column = column;
    this.kind = kind;
    this.model = model;
  }

  Object make(int row) {
    json.reset(column.bytes(), false);
    int at = column.start(row);
    if (kind == Kind.ANY_MAP) {
      return map(at, top);
    } else if (kind == Kind.ANY_TUPLE) {
      return tuple(at);
    }
    List<@Nullable Object> tuples = new ArrayList<>();
    for (int p = json.firstElement(at); p >= 0; p = json.nextElement(end)) {
      tuples.add(tuple(p));
    }
    return model.list(tuples);
  }

  /**
   * The map that an unchecked text holds, in one pass. Returns null if it is anything but one sound
   * object: the decoders then say what is wrong.
   */
  @Nullable Object tryMap(ByteBuilder text) {
    json.reset(text);
    depth = 0;
    try {
      int at = json.skipSpace(0);
      Object map = json.byteAt(at) == '{' ? map(at, top) : null;
      return map != null && json.skipSpace(end) == text.size() ? map : null;
    } catch (MalformedJsonException e) {
      depth = 0;
      return null;
    }
  }

  /** An array's values, those of an object keyed val_0, val_1 and so on, or else one value. */
  private Object tuple(int at) {
    List<@Nullable Object> values = new ArrayList<>();
    if (json.byteAt(at) == '[') {
      int p = json.firstElement(at);
      for (; p >= 0; p = json.nextElement(end)) {
        values.add(value(p, top));
      }
      end = ~p;
    } else {
      Object value = value(at, top);
      Map<?, ?> map = value instanceof Map ? (Map<?, ?>) value : null;
      while (map != null && map.containsKey(Type.positionName(values.size()))) {
        values.add(map.get(Type.positionName(values.size())));
      }
      if (map == null || values.size() < map.size()) {
        values.clear();
        values.add(value);
      }
    }
    return model.struct(Collections.emptyList(), values);
  }

  private @Nullable Object value(int at, Name owner) {
    byte first = json.byteAt(at);
    if (first == '"') {
      return string(at);
    } else if (first < '[') {
      return number(at);
    } else if (first == '{') {
      return map(at, owner);
    } else if (first == '[') {
      return list(at, owner);
    }
    end = json.skipScalar(at);
    return first == 'n' ? null : (Object) (first == 't');
  }

  private String string(int at) {
    end = json.skipString(at);
    if (!json.skippedAnEscape()) {
      return json.skippedAMultiByte()
          ? utf8.decode(json.bytes(), at + 1, end - 1)
          : Utf8.ascii(json.bytes(), at + 1, end - 1);
    }
    ByteBuilder text = json.unescape(at);
    return utf8.decodeAny(text.bytes(), 0, text.size());
  }

  private Object number(int at) {
    JsonNumber number = json.number();
    end = number.scan(json.bytes(), at);
    if (end < 0) {
      end = json.skipScalar(at);
      return Double.valueOf(json.text(at, end));
    } else if (!number.isInteger()) {
      double value = number.toDouble(json.bytes(), at, end);
      if (Double.isInfinite(value)) {
        throw new MalformedJsonException(at, "a number in a double's range");
      }
      return value;
    } else if (number.fitsLong()) {
      return number.unscaled();
    }
    BigInteger big = new BigInteger(json.text(at, end));
    return big.bitLength() < 64 ? (Object) big.longValue() : big;
  }

  private Object map(int at, Name owner) {
    json.checkDepth(at, depth++);
    Map<String, @Nullable Object> map = MapMaker.newMap(owner.lastSize);
    Key previous = owner.beforeFirstKey;
    int p = json.firstMember(at);
    for (; p >= 0; p = json.nextMember(end)) {
      Name key = keys.read(json, p, previous);
      map.put(key.text, value(keys.valueStart(), key));
      previous = key;
    }
    owner.lastSize = Math.min(map.size(), LARGEST_GUESS);
    end = ~p;
    depth--;
    return map;
  }

  private Object list(int at, Name owner) {
    json.checkDepth(at, depth++);
    List<@Nullable Object> elements = new ArrayList<>(FIRST_ELEMENTS);
    int p = json.firstElement(at);
    for (; p >= 0; p = json.nextElement(end)) {
      elements.add(model.element(value(p, owner)));
    }
    end = ~p;
    depth--;
    return model.list(elements);
  }

  /** A key as a String, made once, and guesses about the object that is its value. */
  private static final class Name extends Key {
    final String text;
    final Key beforeFirstKey = new Key();
    int lastSize;

    Name(String text) {
      this.text = text;
    }
  }
}
