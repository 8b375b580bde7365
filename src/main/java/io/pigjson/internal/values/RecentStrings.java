package io.pigjson.internal.values;

import io.pigjson.internal.text.Utf8;
import io.pigjson.internal.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Hands out the same String for a short text that repeats. All the columns of a row share one: a
 * table for each of hundreds would not stay in the processor's cache.
 */
final class RecentStrings {
  private static final int SLOTS = 4096;
  private static final int LONGEST_KEPT = 15;

  final Utf8 utf8 = new Utf8();
  private final @Nullable String[] kept = new String[SLOTS];

  /** Two words for each slot: the text, and its length plus one in the last byte. */
  private final long[] words = new long[2 * SLOTS];

  private int misses;

  String of(byte[] bytes, int from, int length) {
    long first = Words.get(bytes, from) & Words.firstBytes(length);
    long second =
        (Words.get(bytes, from + 8) & Words.firstBytes(length - 8)) | ((length + 1L) << 56);
    int slot = Words.slot(Words.hash(first, second), SLOTS);
    String text = kept[slot];
    if (((words[2 * slot] ^ first) | (words[2 * slot + 1] ^ second)) == 0
        && length <= LONGEST_KEPT
        && text != null) {
      return text;
    }
    misses++;
    text = utf8.decodeAny(bytes, from, from + length);
    if (length <= LONGEST_KEPT) {
      kept[slot] = text;
      words[2 * slot] = first;
      words[2 * slot + 1] = second;
    }
    return text;
  }

  /** How many Strings had to be made since this was last asked. */
  int takeMisses() {
    int taken = misses;
    misses = 0;
    return taken;
  }
}
