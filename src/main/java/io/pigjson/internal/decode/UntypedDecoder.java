package io.pigjson.internal.decode;

import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Values with no declared structure, such as {@code map[]}. They travel as checked JSON text. */
final class UntypedDecoder extends Decoder {
  private final Kind kind;

  private final @Nullable WantedKeys wantedKeys;

  /** Creates a decoder. Of a map it keeps {@code wantedKeys} or, given null, all. */
  UntypedDecoder(Slot slot, Kind kind, @Nullable WantedKeys wantedKeys) {
    super(slot);
    this.wantedKeys = wantedKeys;
    this.kind = kind;
  }

  @Override
  int decode(JsonCursor json, int at) {
    byte first = json.byteAt(at);
    boolean fits =
        kind == Kind.ANY_MAP
            ? first == '{'
            : kind == Kind.ANY_TUPLE
                ? first == '{' || first == '['
                : kind == Kind.ANY_BAG ? !meansNull(json, at) : !json.isNull(at);
    if (!fits) {
      return nullOrMisfit(json, at, kind.pigType().word() + ": an object");
    }
    boolean loneValue = kind == Kind.ANY_BAG && first != '[';
    if (loneValue) {
      column.append('[');
    }
    int end = wantedKeys == null ? copyValue(json, at) : copyWanted(json, at, wantedKeys);
    if (loneValue) {
      column.append(']');
    }
    column.endText();
    return end;
  }

  private int copyWanted(JsonCursor json, int at, WantedKeys wanted) {
    int p = json.firstMember(at);
    while (p >= 0) {
      p =
          json.nextMember(
              wanted.has(json, p)
                  ? copyMember(json, json.keyStart(p), wanted.valueStart())
                  : json.skipValue(wanted.valueStart(), place.depth + 1));
    }
    closeObject();
    return ~p;
  }

  /** Appends a member to the object that is being put together, and returns its end. */
  int copyMember(JsonCursor json, int key, int value) {
    column.append(isEmpty() ? '{' : ',');
    column.append(json.bytes(), key, json.skipString(key));
    column.append(':');
    return copyValue(json, value);
  }

  void closeObject() {
    if (isEmpty()) {
      column.append('{');
    }
    column.append('}');
  }

  private boolean isEmpty() {
    return column.size() == column.start(column.rows());
  }

  /** Checks a value and appends its text, with null in place of a number that no double holds. */
  private int copyValue(JsonCursor json, int at) {
    List<Integer> overflows = json.overflows();
    overflows.clear();
    int surrogates = json.surrogatesSkipped();
    int end = json.skipValue(at, place.depth);
    json.setSurrogatesReplaced(json.surrogatesReplaced() + json.surrogatesSkipped() - surrogates);
    int from = at;
    for (int i = 0; i < overflows.size() && kind != Kind.JSON; i++) {
      int number = overflows.get(i);
      copyText(json, from, number, column);
      from = json.number().scan(json.bytes(), number);
      column.append(new byte[] {'n', 'u', 'l', 'l'});
      findings.add(Problem.Effect.NULLS_VALUE, place, number, from, "a number in a double's range");
    }
    copyText(json, from, end, column);
    return end;
  }

  /** Appends checked JSON text. Indented text loses its white space, to equal its compact twin. */
  static void copyText(JsonCursor json, int from, int to, ByteBuilder out) {
    byte[] in = json.bytes();
    if (json.isLines() || Words.indexOf(in, from, to, '\n') == to) {
      out.append(in, from, to);
      return;
    }
    for (int p = json.skipSpace(from); p < to; ) {
      int end = in[p] == '"' ? json.skipString(p) : p + 1;
      out.append(in, p, end);
      p = json.skipSpace(end);
    }
  }
}
