package io.pigjson.internal.text;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the keys of objects without decoding them.
 *
 * <p>It guesses that a key is the one that followed its predecessor last time, and checks the guess
 * by comparing words. Only a wrong guess is scanned and hashed.
 */
public final class KeyTable<K extends Key> {
  private static final int LONGEST_KEPT = 1024;

  private final Function<String, K> meaning;
  private final int capacity;
  private @Nullable Key[] slots = new Key[16];
  private int count;
  private int valueStart;

  /**
   * Creates an empty table.
   *
   * @param capacity how many keys to remember; others cost a call to {@code meaning} each time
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
    if (guess.leadsAt(json, at)) {
      valueStart = json.skipSpace(at + guess.leadLength);
      return (K) guess;
    }
    return (K) search(json, at, previous);
  }

  public int valueStart() {
    return valueStart;
  }

  private Key search(JsonCursor json, int at, Key previous) {
    byte[] in = json.bytes();
    int quote = json.keyStart(at);
    int end = json.skipString(quote);
    valueStart = json.valueStart(end);
    int length = end - quote - 2;
    long hash = Words.hash(in, quote + 1, length);
    int mask = slots.length - 1;
    for (int slot = (int) (hash >>> 40); ; slot++) {
      Key key = slots[slot & mask];
      if (key == null) {
        return add(json, quote, length, hash, previous);
      }
      if (key.hash == hash
          && key.rawLength == length
          && Words.same(in, quote + 1, key.raw, 0, length)) {
        // Only a guess that was right but spelled otherwise is worth learning.
        if (previous.successor == key && valueStart - at <= LONGEST_KEPT) {
          key.learnLead(json, at, valueStart);
        }
        previous.successor = key;
        return key;
      }
    }
  }

  private Key add(JsonCursor json, int quote, int length, long hash, Key previous) {
    Key key = meaning.apply(json.string(quote));
    if (count < capacity && length <= LONGEST_KEPT) {
      key.raw = Arrays.copyOfRange(json.bytes(), quote + 1, quote + 1 + length + 16);
      key.rawLength = length;
      key.hash = hash;
      previous.successor = key;
      if (++count * 8 > slots.length) {
        @Nullable Key[] old = slots;
        slots = new Key[old.length * 2];
        for (Key kept : old) {
          if (kept != null) {
            insert(kept);
          }
        }
      }
      insert(key);
    }
    return key;
  }

  private void insert(Key key) {
    int slot = (int) (key.hash >>> 40);
    while (slots[slot & (slots.length - 1)] != null) {
      slot++;
    }
    slots[slot & (slots.length - 1)] = key;
  }
}
