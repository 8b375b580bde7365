package io.pigjson.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/**
 * The grammar: RFC 8259 in UTF-8, plus bare NaN and Infinity.
 *
 * <p>A method takes a position and returns the one after what it read, so that callers keep the
 * position in a register. The text ends in a byte that no token can hold (LF for lines, else NUL),
 * followed by {@link Words#PADDING}, so no scan needs to know its length. A container is read so:
 *
 * <pre>{@code
 * int p = json.firstElement(at);
 * while (p >= 0) {
 *   p = json.nextElement(readValue(p));
 * }
 * return ~p;
 * }</pre>
 */
public final class JsonCursor {
  public static final int MAX_DEPTH = 1000;

  /** What {@link MalformedJsonException#wanted} says of bytes in another encoding. */
  public static final String VALID_UTF8 = "valid UTF-8";

  private static final int NULL = 0x6C6C756E;
  private static final int TRUE = 0x65757274;
  private static final long FALSE = 0x65736C6166L;

  private final JsonStrings strings = new JsonStrings();
  private final JsonNumber number = new JsonNumber();
  private final ByteBuilder scratch = new ByteBuilder();
  private final List<Integer> overflows = new ArrayList<>();
  private byte[] bytes = new byte[Words.PADDING];
  private boolean lines;

  /** Containers that callers count in a depth, and that the text has left out. */
  private int omittedLevels;

  /** A cursor over one whole text, which starts at position 0. */
  public static JsonCursor over(ByteBuilder text) {
    JsonCursor json = new JsonCursor();
    json.reset(text);
    return json;
  }

  /** Moves to one whole text, which starts at position 0. */
  public void reset(ByteBuilder text) {
    text.bytes[text.size] = 0;
    reset(text.bytes, false);
  }

  /** Moves to other text. In {@code lines}, LF ends a record and is never white space. */
  public void reset(byte[] text, boolean lines) {
    this.bytes = text;
    this.lines = lines;
    overflows.clear();
  }

  public byte[] bytes() {
    return bytes;
  }

  /** Whether the text is JSON Lines, in which no value spans a line break. */
  public boolean isLines() {
    return lines;
  }

  public byte byteAt(int at) {
    return Words.getByte(bytes, at);
  }

  public int skipSpace(int at) {
    return byteAt(at) > ' ' ? at : skipSomeSpace(at);
  }

  private int skipSomeSpace(int at) {
    return byteAt(at) == ' ' && byteAt(at + 1) > ' ' ? at + 1 : skipMuchSpace(at);
  }

  private int skipMuchSpace(int at) {
    byte[] in = bytes;
    int p = at;
    while (in[p] == ' ' || in[p] == '\r' || in[p] == '\t' || (in[p] == '\n' && !lines)) {
      p++;
      p += Words.firstFlagged(Words.get(in, p) ^ (' ' * Words.ONES));
    }
    return p;
  }

  /** From an object's brace: where its first member is, or {@code ~end} if it is empty. */
  public int firstMember(int at) {
    int p = skipSpace(at + 1);
    return byteAt(p) == '}' ? ~(p + 1) : p;
  }

  /** From a member's end: where the next one is, white space included, or {@code ~end}. */
  public int nextMember(int at) {
    return byteAt(at) == ',' ? at + 1 : afterItem(at, '}');
  }

  /** From an array's bracket: where its first element is, or {@code ~end} if it is empty. */
  public int firstElement(int at) {
    int p = skipSpace(at + 1);
    return byteAt(p) == ']' ? ~(p + 1) : p;
  }

  /** From an element's end: where the next one is, or {@code ~end}. */
  public int nextElement(int at) {
    int p = byteAt(at) == ',' ? at + 1 : afterItem(at, ']');
    return p < 0 ? p : skipSpace(p);
  }

  private int afterItem(int at, char closer) {
    int p = skipSpace(at);
    if (byteAt(p) == closer) {
      return ~(p + 1);
    }
    if (byteAt(p) != ',') {
      throw new MalformedJsonException(p, closer == '}' ? "',' or '}'" : "',' or ']'");
    }
    return p + 1;
  }

  /** From a member's position: the opening quote of its key. */
  public int keyStart(int at) {
    int p = skipSpace(at);
    if (byteAt(p) != '"') {
      throw new MalformedJsonException(p, "a key in double quotes");
    }
    return p;
  }

  /** From a key's end: where its value is. */
  public int valueStart(int keyEnd) {
    int p = skipSpace(keyEnd);
    if (byteAt(p) != ':') {
      throw new MalformedJsonException(p, "':' after the key");
    }
    return skipSpace(p + 1);
  }

  /** From a member's position: where its value is. */
  public int skipKey(int at) {
    return valueStart(skipString(keyStart(at)));
  }

  public int skipString(int at) {
    return strings.skip(bytes, at);
  }

  /** Whether the string that was skipped last holds an escape. */
  public boolean skippedAnEscape() {
    return strings.escaped;
  }

  /** Whether the string that was skipped last holds a character above ASCII. */
  public boolean skippedAMultiByte() {
    return strings.multiByte;
  }

  /** Appends the value of the string at {@code at}; a lone surrogate escape becomes U+FFFD. */
  public int copyString(int at, ByteBuilder out) {
    return strings.copy(bytes, at, out);
  }

  /** The value of the string at {@code at}, in a builder that the next call reuses. */
  public ByteBuilder unescape(int at) {
    int replaced = strings.replaced;
    scratch.size = 0;
    copyString(at, scratch);
    scratch.bytes[scratch.size] = 0;
    strings.replaced = replaced;
    return scratch;
  }

  /** The value of the string at {@code at}. */
  public String string(int at) {
    return unescape(at).toString();
  }

  /** The text of {@code [from, to)} as it is spelled. */
  public String text(int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }

  /** The scanner of numbers, which knows the form of the one skipped last. */
  public JsonNumber number() {
    return number;
  }

  public boolean isNull(int at) {
    return Words.getInt(bytes, at) == NULL;
  }

  public boolean isTrue(int at) {
    return Words.getInt(bytes, at) == TRUE;
  }

  public boolean isFalse(int at) {
    return (Words.get(bytes, at) & 0xFFFFFFFFFFL) == FALSE;
  }

  /** Whether the value that starts here is NaN or an infinity. */
  public boolean isNonFinite(int at) {
    return bytes[at] == 'N' || bytes[at] == 'I' || (bytes[at] == '-' && bytes[at + 1] == 'I');
  }

  /** Checks any value that lies inside {@code depth} containers, and returns its end. */
  public int skipValue(int at, int depth) {
    byte first = bytes[at];
    if (first == '"') {
      return skipString(at);
    }
    return (first | 0x20) == '{' ? skipContainer(at, depth) : skipScalar(at);
  }

  private int skipContainer(int at, int depth) {
    checkDepth(at, depth);
    int p;
    if (bytes[at] == '{') {
      p = firstMember(at);
      while (p >= 0) {
        p = nextMember(skipValue(skipKey(p), depth + 1));
      }
    } else {
      p = firstElement(at);
      while (p >= 0) {
        p = nextElement(skipValue(p, depth + 1));
      }
    }
    return ~p;
  }

  /** Refuses a container at {@code at} that already lies inside too many others. */
  public void checkDepth(int at, int depth) {
    if (depth - omittedLevels >= MAX_DEPTH) {
      throw new MalformedJsonException(at, "at most 1,000 levels of nesting");
    }
  }

  /**
   * Notes that a schema's array or object is left out around the next value (1), or has ended (-1).
   */
  public void omitLevels(int change) {
    omittedLevels += change;
  }

  /** Forgets the levels of a record that was given up. */
  public void resetLevels() {
    omittedLevels = 0;
  }

  /** Checks a number or a literal, and returns its end. */
  public int skipScalar(int at) {
    if (bytes[at] > '9') {
      return isNull(at) || isTrue(at) ? at + 4 : isFalse(at) ? at + 5 : skipNonFinite(at);
    }
    int end = number.skip(bytes, at);
    if (end < 0) {
      return notANumber(at, ~end);
    }
    if (number.overflowsDouble(bytes, at, end)) {
      overflows.add(at);
    }
    return end;
  }

  private int notANumber(int at, int fault) {
    if (fault == at || isNonFinite(at)) {
      return skipNonFinite(at);
    }
    boolean leadingZero = bytes[fault] >= '0' && bytes[fault] <= '9';
    String wanted =
        fault - at > JsonNumber.MAX_DIGITS
            ? "a number of at most 1,000 digits"
            : leadingZero ? "a number with no leading zero" : "a digit";
    throw new MalformedJsonException(fault, wanted);
  }

  private int skipNonFinite(int at) {
    String literal = bytes[at] == 'N' ? "NaN" : bytes[at] == 'I' ? "Infinity" : "-Infinity";
    for (int i = 0; i < literal.length(); i++) {
      if (bytes[at + i] != literal.charAt(i)) {
        throw new MalformedJsonException(at, "a JSON value");
      }
    }
    return at + literal.length();
  }

  /** Where skipped decimals lay beyond a double's range. The caller may clear the list. */
  public List<Integer> overflows() {
    return overflows;
  }

  /** A running count of the lone surrogate escapes that {@link #copyString} has replaced. */
  public int surrogatesReplaced() {
    return strings.replaced;
  }

  /** A running count of the lone surrogate escapes in skipped strings. */
  public int surrogatesSkipped() {
    return strings.passedOver;
  }

  public void setSurrogatesReplaced(int count) {
    strings.replaced = count;
  }
}
