package io.pigjson.internal.decode;

import io.pigjson.internal.column.Column;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.Words;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Maps whose values have one type. */
final class MapDecoder extends Decoder {
  /** Up to here, comparing each key with each is cheaper than a hash set. */
  private static final int FEW = 24;

  private final Column entries;
  private final Column keys;
  private final Decoder value;
  private final @Nullable WantedKeys wantedKeys;
  private final long[] fingerprints = new long[FEW];

  /** Creates a decoder that keeps {@code wantedKeys} or, given null, all. */
  MapDecoder(Slot slot, Decoder value, @Nullable WantedKeys wantedKeys) {
    super(slot);
    entries = column.child(0);
    keys = entries.child(0);
    this.value = value;
    this.wantedKeys = wantedKeys;
  }

  @Override
  int decode(JsonCursor json, int at) {
    if (json.byteAt(at) != '{') {
      return nullOrMisfit(json, at, "map: an object");
    }
    int first = entries.rows();
    int surrogates = json.surrogatesReplaced();
    int p = json.firstMember(at);
    while (p >= 0) {
      p = json.nextMember(decodeEntry(json, json.keyStart(p)));
    }
    if (entries.rows() - first > 1 && mayRepeatAKey(first)) {
      entries.truncate(first);
      findings.withdraw(place, at);
      json.setSurrogatesReplaced(surrogates);
      decodeLastOfEachKey(json, at);
    }
    column.endList();
    return ~p;
  }

  private int decodeEntry(JsonCursor json, int key) {
    if (wantedKeys != null && !wantedKeys.has(json, key)) {
      return json.skipValue(wantedKeys.valueStart(), value.place.depth);
    }
    int valueStart = json.valueStart(json.copyString(key, keys));
    keys.endText();
    int end = value.decode(json, valueStart);
    entries.endStruct();
    return end;
  }

  private boolean mayRepeatAKey(int first) {
    int count = entries.rows() - first;
    byte[] bytes = keys.bytes();
    if (count > FEW) {
      Set<ByteBuffer> seen = new HashSet<>();
      for (int i = first; i < first + count; i++) {
        seen.add(ByteBuffer.wrap(bytes, keys.start(i), keys.start(i + 1) - keys.start(i)));
      }
      return seen.size() < count;
    }
    for (int i = 0; i < count; i++) {
      int start = keys.start(first + i);
      fingerprints[i] = Words.hash(bytes, start, keys.start(first + i + 1) - start);
      for (int j = 0; j < i; j++) {
        if (fingerprints[j] == fingerprints[i]) {
          return true;
        }
      }
    }
    return false;
  }

  private void decodeLastOfEachKey(JsonCursor json, int at) {
    Map<String, Integer> last = new LinkedHashMap<>();
    for (int p = json.firstMember(at); p >= 0; ) {
      int key = json.keyStart(p);
      last.put(json.string(key), key);
      p = json.nextMember(json.skipValue(json.skipKey(key), value.place.depth));
    }
    for (int key : new TreeSet<>(last.values())) {
      decodeEntry(json, key);
    }
  }
}
