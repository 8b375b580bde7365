package io.pigjson.internal.text;

/**
 * Checks UTF-8 with a state machine, which has no branch on the length of a character.
 *
 * <p>A state is a multiple of six, and the row of a byte holds each state's successor at that bit.
 * A step is thus one shift. Zero is the state of failure, which nothing leaves.
 */
final class Utf8Grammar {
  private static final int BETWEEN = 6;
  private static final int ONE_MORE = 12;
  private static final int TWO_MORE = 18;
  private static final int THREE_MORE = 24;
  private static final int AFTER_E0 = 30;
  private static final int AFTER_ED = 36;
  private static final int AFTER_F0 = 42;
  private static final int AFTER_F4 = 48;
  private static final int STATE_BITS = 63;

  private static final long[] ROWS = new long[256];

  // The Unicode standard's table of well-formed sequences.
  static {
    allow(BETWEEN, 0x00, 0x7F, BETWEEN);
    allow(BETWEEN, 0xC2, 0xDF, ONE_MORE);
    allow(BETWEEN, 0xE0, 0xE0, AFTER_E0);
    allow(BETWEEN, 0xE1, 0xEC, TWO_MORE);
    allow(BETWEEN, 0xED, 0xED, AFTER_ED);
    allow(BETWEEN, 0xEE, 0xEF, TWO_MORE);
    allow(BETWEEN, 0xF0, 0xF0, AFTER_F0);
    allow(BETWEEN, 0xF1, 0xF3, THREE_MORE);
    allow(BETWEEN, 0xF4, 0xF4, AFTER_F4);
    allow(AFTER_E0, 0xA0, 0xBF, ONE_MORE);
    allow(AFTER_ED, 0x80, 0x9F, ONE_MORE);
    allow(AFTER_F0, 0x90, 0xBF, TWO_MORE);
    allow(AFTER_F4, 0x80, 0x8F, TWO_MORE);
    allow(THREE_MORE, 0x80, 0xBF, TWO_MORE);
    allow(TWO_MORE, 0x80, 0xBF, ONE_MORE);
    allow(ONE_MORE, 0x80, 0xBF, BETWEEN);
  }

  private Utf8Grammar() {}

  private static void allow(int state, int firstByte, int lastByte, long next) {
    for (int b = firstByte; b <= lastByte; b++) {
      ROWS[b] |= next << state;
    }
  }

  /**
   * Checks a string's text from a byte above ASCII on. Returns where it has come to a quote, a
   * backslash or a control character, or has gone back to ASCII.
   */
  static int skipRun(byte[] in, int at) {
    int p = at;
    long state = BETWEEN;
    long word;
    int count;
    do {
      word = Words.get(in, p);
      count = Words.firstFlagged(Words.stringStops(word) & ~word);
      word &= Words.firstBytes(count);
      state = step(step(state, (int) word), (int) (word >>> 32));
      p += count;
    } while (count == 8 && (word & Words.HIGH_BITS) != 0);
    if ((state & STATE_BITS) != BETWEEN) {
      throw new MalformedJsonException(firstBadCharacter(in, at), JsonCursor.VALID_UTF8);
    }
    return p;
  }

  private static long step(long state, int fourBytes) {
    long next = ROWS[fourBytes & 0xFF] >>> state;
    next = ROWS[(fourBytes >>> 8) & 0xFF] >>> next;
    next = ROWS[(fourBytes >>> 16) & 0xFF] >>> next;
    return ROWS[fourBytes >>> 24] >>> next;
  }

  private static int firstBadCharacter(byte[] in, int at) {
    int start = at;
    long state = BETWEEN;
    for (int p = at; state != 0; p++) {
      start = state == BETWEEN ? p : start;
      state = (ROWS[in[p] & 0xFF] >>> state) & STATE_BITS;
    }
    return start;
  }
}
