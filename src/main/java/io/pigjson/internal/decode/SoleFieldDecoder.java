package io.pigjson.internal.decode;

import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.Names;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.text.JsonCursor;
import java.util.HashSet;
import java.util.Set;

/** The elements of a list whose tuple has one field: each is the tuple, or the field's value. */
final class SoleFieldDecoder extends Decoder {
  private final Decoder tuple;
  private final Decoder value;
  private final Field field;
  private final Type.Wrapping wrapping;
  private final boolean plain;
  private final String ownKey;
  private final Set<String> innerKeys = new HashSet<>();

  /**
   * Creates the decoder of a list's elements.
   *
   * @param tuple reads a wrapped element, and appends the field's value to the column of {@code
   *     value}
   */
  SoleFieldDecoder(Slot slot, Type list, Decoder tuple, Decoder value) {
    super(slot);
    this.tuple = tuple;
    this.value = value;
    field = list.tuple().fields().get(0);
    wrapping = list.wrapping();
    plain = list.isPlainList();
    ownKey = Names.loose(field.key());
    field.type().fields().forEach(inner -> innerKeys.add(Names.loose(inner.key())));
  }

  @Override
  int decode(JsonCursor json, int at) {
    byte first = json.byteAt(at);
    if (first == '{' ? isWrapped(json, at) : first == '[' && isRowOfOne(json, at)) {
      return tuple.decode(json, at);
    } else if (plain) {
      return value.decode(json, at);
    } else if (first == 'n') {
      return nullOrMisfit(json, at, "");
    }
    json.omitLevels(1);
    int end = value.decode(json, at);
    json.omitLevels(-1);
    column.endStruct();
    return end;
  }

  private boolean isWrapped(JsonCursor json, int at) {
    if (wrapping != Type.Wrapping.UNKNOWN) {
      return wrapping == Type.Wrapping.WRAPPED;
    }
    Kind kind = field.type().kind();
    if (!plain && !kind.isContainer()) {
      return true;
    }
    // The head had no object to judge by, so this one must show the field's key itself.
    boolean showsKey = false;
    for (int p = json.firstMember(at); p >= 0; ) {
      int inner = json.skipKey(p);
      byte first = json.byteAt(inner);
      boolean couldBeValue = !kind.isContainer() || first == '{' || first == '[' || first == 'n';
      String key = Names.loose(json.string(json.keyStart(p)));
      if (key.equals(ownKey)) {
        showsKey = couldBeValue;
      } else if (innerKeys.contains(ownKey) && innerKeys.contains(key)) {
        return false; // the field's key is also an inner one, and here is its neighbour
      }
      p = json.nextMember(json.skipValue(inner, place.depth + 1));
    }
    return showsKey;
  }

  /** Whether an array is the tuple by position, as in {@code [["a"],["b"]]}. */
  private boolean isRowOfOne(JsonCursor json, int at) {
    if (plain || wrapping == Type.Wrapping.BARE) {
      return false;
    }
    Kind kind = field.type().kind();
    if (!kind.isText()) {
      return !kind.isContainer() || kind == Kind.MAP || kind == Kind.ANY_MAP;
    }
    int p = json.firstElement(at);
    return p >= 0 && json.nextElement(json.skipValue(p, place.depth + 1)) < 0;
  }
}
