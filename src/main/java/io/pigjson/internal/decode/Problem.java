package io.pigjson.internal.decode;

import io.pigjson.internal.block.Block;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.MalformedJsonException;
import io.pigjson.internal.text.Printable;

/** Something wrong with one record. */
public final class Problem {
  /** What {@code -onError skip} does about it. */
  public enum Effect {
    NULLS_VALUE,
    DROPS_RECORD,
    FAILS_FILE
  }

  private static final int LONGEST_TEXT = 64 << 10;

  private final Effect effect;
  private final String field;
  private final String found;
  private final String wanted;
  private final long offset;
  private final int lineBreaksBefore;
  private final String text;

  /** A problem at {@code at}, in the record that is {@code [from, to)} of a block. */
  Problem(
      Effect effect,
      String field,
      String found,
      String wanted,
      Block block,
      int at,
      int from,
      int to) {
    this.effect = effect;
    this.field = field;
    this.found = found;
    this.wanted = wanted;
    offset = block.offset() + from;
    lineBreaksBefore = block.lineBreaksBefore(at);
    int end = to > from && block.json().byteAt(to - 1) == '\r' ? to - 1 : to;
    text = block.json().text(from, Math.min(end, from + LONGEST_TEXT));
  }

  /** A malformed record. */
  public static Problem malformed(
      Block block, MalformedJsonException fault, int from, int to, boolean fatal) {
    int at = Math.min(fault.position(), block.end());
    return new Problem(
        fatal || !Malformations.archive(block, from).isEmpty()
            ? Effect.FAILS_FILE
            : Effect.DROPS_RECORD,
        "",
        Malformations.found(block, at),
        fault.wanted() + Malformations.likelyCause(block, fault, from),
        block,
        // The end of a file is on its last line, also when that line has an LF.
        at == block.end() ? Math.max(from, at - 1) : at,
        from,
        to);
  }

  /** The start of a value, fit for a message. */
  static String excerpt(JsonCursor json, int from, int to) {
    return Printable.excerpt(json.text(from, Math.min(to, from + 400)));
  }

  public Effect effect() {
    return effect;
  }

  /** The field's path, or "" if the whole record is at fault. */
  public String field() {
    return field;
  }

  /** What was wanted and which option would help: the same for problems of one kind. */
  public String wanted() {
    return wanted;
  }

  /** What was found, and what was wanted. */
  public String reason() {
    return "found " + found + ", wanted " + wanted;
  }

  /** Where the record starts in the file's text. */
  public long offset() {
    return offset;
  }

  /** The line breaks between the start of its block and the fault. */
  public int lineBreaksBefore() {
    return lineBreaksBefore;
  }

  /** The record, up to 64 KB of it. */
  public String text() {
    return text;
  }

  /** The problem as a sentence that starts with its place. */
  public String describe(String place) {
    return place
        + (field.isEmpty() ? ": bad record: " : ": field " + Printable.escape(field) + ": ")
        + reason()
        + ".";
  }

  /** The sentence for a job that it stops. */
  public String failure(String place) {
    switch (effect) {
      case NULLS_VALUE:
        return describe(place) + " -onError skip would go on without the value.";
      case DROPS_RECORD:
        return describe(place) + " -onError skip would drop the record.";
      default:
        return describe(place);
    }
  }
}
