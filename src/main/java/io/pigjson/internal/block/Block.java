package io.pigjson.internal.block;

import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.MalformedJsonException;
import io.pigjson.internal.text.Words;

/**
 * A reusable buffer of text, and how far it has been walked.
 *
 * <p>A block of JSON Lines holds whole lines and ends in LF, so blocks can be parsed side by side.
 * In other layouts only parsing finds a record's end: the text ends in NUL, and a record that runs
 * into it is taken back and read again from the next block.
 */
public final class Block {
  /** No token is blamed more than this many bytes ahead of the byte that spoilt it. */
  private static final int LOOKAHEAD = 12;

  final ByteBuilder text;
  final JsonCursor json = new JsonCursor();
  int position;
  int end;
  long offset;
  boolean last;

  /** Whether the text is only the start of a record that is past the size limit. */
  boolean oversized;

  boolean exhausted = true;

  // How many line breaks lie before some position; the walk over lines knows it for free.
  int countedTo;
  int lineBreaks;

  public Block() {
    this(new ByteBuilder());
  }

  Block(ByteBuilder text) {
    this.text = text;
  }

  /** Makes {@code text[0, end)} ready to walk. */
  void begin(int end, long offset, boolean lines, boolean last) {
    if (!lines) {
      text.bytes()[end] = 0;
    }
    json.reset(text.bytes(), lines);
    this.end = end;
    this.offset = offset;
    this.last = last;
    position = 0;
    countedTo = 0;
    lineBreaks = 0;
    oversized = false;
    exhausted = false;
  }

  /** Whether the fault may only be that the text stops at {@code end}. */
  static boolean mayBeCut(MalformedJsonException fault, int end) {
    return fault.position() > end - LOOKAHEAD;
  }

  public JsonCursor json() {
    return json;
  }

  public int end() {
    return end;
  }

  /** Where the block starts in the file's text. */
  public long offset() {
    return offset;
  }

  /** How far into the file's text the walk has come. */
  public long walkedTo() {
    return offset + position;
  }

  /** Whether the walk has taken all that it can from this block. */
  public boolean isExhausted() {
    return exhausted;
  }

  /** The line breaks that the walk has passed in this block. */
  public int lineBreaksWalked() {
    return lineBreaksBefore(position);
  }

  /** The line breaks in this block before a position. */
  public int lineBreaksBefore(int at) {
    lineBreaks +=
        at < countedTo
            ? -Words.count(text.bytes(), at, countedTo, '\n')
            : Words.count(text.bytes(), countedTo, at, '\n');
    countedTo = at;
    return lineBreaks;
  }
}
