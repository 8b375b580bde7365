package io.pigjson.internal.text;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the keys of objects without decoding them.
 *
 * <p>It guesses that a key is the one that followed its predecessor last time, and checks the guess
 * by comparing words. The second guess is the last key that started alike. Only if that is wrong
 * too is the key scanned and looked up.
 */
public final class KeyTable<K extends Key> {
  private static final int LONGEST_KEPT = 1024;

  private final Function<String, K> meaning;
  private final int capacity;
  private @Nullable Key[] slots = new Key[16];
  private @Nullable Key[] byStart = new Key[16];
  private int count;
  private int valueStart;

  /**
   * Creates an empty table.
   *
   * @param capacity how many spellings to remember; others cost a call to {@code meaning} each time
   * @param meaning makes a new entry for a key
   */
  public KeyTable(int capacity, Function<String, K> meaning) {
    this.capacity = capacity;
    this.meaning = meaning;
  }

  /**
   * Reads the key of the member at {@code at}; {@link #valueStart} then tells where its value is.
   *
   * @param previous the key before it or, for a first member, a plain {@link Key} that the caller
   *     keeps for this purpose
   */
  @SuppressWarnings("unchecked") // only entries made by `meaning` ever learn a lead
  public K read(JsonCursor json, int at, Key previous) {
    Key guess = previous.successor;
    return (K) (takes(guess, json, at) ? guess : guessAgain(json, at, previous));
  }

  public int valueStart() {
    return valueStart;
  }

  private boolean takes(Key guess, JsonCursor json, int at) {
    if (!guess.leadsAt(json, at)) {
      return false;
    }
    valueStart = json.skipSpace(at + guess.leadLength);
    return true;
  }

  private Key guessAgain(JsonCursor json, int at, Key previous) {
    long start = Words.hashUpTo(json.bytes(), at, ':');
    Key key = byStart[Words.slot(start, slots.length)];
    if (key == null || !takes(key, json, at)) {
      key = lookUp(json, at);
      if (key.leadLength == 0) {
        return key; // not kept, so nothing may refer to it
      }
      byStart[Words.slot(start, slots.length)] = key;
    }
    previous.successor = key;
    return key;
  }

  private Key lookUp(JsonCursor json, int at) {
    valueStart = json.skipKey(at);
    long hash = Words.hash(json.bytes(), at, valueStart - at);
    for (int slot = Words.slot(hash, slots.length); ; slot++) {
      Key key = slots[slot & (slots.length - 1)];
      if (key == null) {
        return add(json, at, hash);
      } else if (key.hash == hash && key.leadsAt(json, at)) {
        return key;
      }
    }
  }

  private Key add(JsonCursor json, int at, long hash) {
    Key key = meaning.apply(json.string(json.keyStart(at)));
    if (count < capacity && valueStart - at <= LONGEST_KEPT) {
      key.learnLead(json, at, valueStart);
      key.hash = hash;
      if (++count * 8 > slots.length) {
        grow();
      }
      insert(key);
    }
    return key;
  }

  private void grow() {
    @Nullable Key[] old = slots;
    slots = new Key[old.length * 2];
    byStart = new Key[slots.length];
    for (Key kept : old) {
      if (kept != null) {
        insert(kept);
      }
    }
  }

  private void insert(Key key) {
    int slot = Words.slot(key.hash, slots.length);
    while (slots[slot & (slots.length - 1)] != null) {
      slot++;
    }
    slots[slot & (slots.length - 1)] = key;
  }
}
