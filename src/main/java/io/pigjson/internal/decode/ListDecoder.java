package io.pigjson.internal.decode;

import io.pigjson.internal.text.JsonCursor;

/** Lists, which are Pig's bags. A lone value is a list of one. */
final class ListDecoder extends Decoder {
  private final Decoder element;

  ListDecoder(Slot slot, Decoder element) {
    super(slot);
    this.element = element;
  }

  @Override
  int decode(JsonCursor json, int at) {
    if (json.byteAt(at) != '[') {
      return decodeLoneValue(json, at);
    }
    int p = json.firstElement(at);
    while (p >= 0) {
      p = json.nextElement(element.decode(json, p));
    }
    column.endList();
    return ~p;
  }

  private int decodeLoneValue(JsonCursor json, int at) {
    if (meansNull(json, at)) {
      return nullOrMisfit(json, at, "");
    }
    int found = findings.pending.size();
    json.omitLevels(1);
    int end = element.decode(json, at);
    json.omitLevels(-1);
    if (findings.pending.size() > found && findings.pending.get(found).from == at) {
      // The misfit is the whole value, so null stands for the list and not for an element.
      column.truncate(column.rows());
      column.appendNull();
    } else {
      column.endList();
    }
    return end;
  }
}
