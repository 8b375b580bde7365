package io.pigjson.internal.decode;

import io.pigjson.internal.column.Column;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.Words;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Maps whose values have one type. */
final class MapDecoder extends Decoder {
  private static final int MOST_PROBES = 64;

  private final Column entries;
  private final Column keys;
  private final Decoder value;
  private final @Nullable WantedKeys wantedKeys;
  private long[] hashes = {};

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

  /** Compares hashes. Where they crowd, it gives up and leaves the answer to the slow way. */
  private boolean mayRepeatAKey(int first) {
    int size = 4 * Integer.highestOneBit(entries.rows() - first);
    if (hashes.length < size + MOST_PROBES) {
      hashes = new long[size + MOST_PROBES];
    }
    Arrays.fill(hashes, 0, size + Math.min(size, MOST_PROBES), 0);
    for (int i = first; i < entries.rows(); i++) {
      long hash = Words.hash(keys.bytes(), keys.start(i), keys.start(i + 1) - keys.start(i)) | 1;
      int home = Words.slot(hash, size);
      int slot = home;
      while (hashes[slot] != 0) {
        if (hashes[slot] == hash || ++slot == home + MOST_PROBES) {
          return true;
        }
      }
      hashes[slot] = hash;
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
