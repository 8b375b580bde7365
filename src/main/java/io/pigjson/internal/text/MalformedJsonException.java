package io.pigjson.internal.text;

/** The text at a position is not JSON. It has no stack trace: a skipping job may throw millions. */
public final class MalformedJsonException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int position;
  private final String wanted;

  public MalformedJsonException(int position, String wanted) {
    super(wanted, null, false, false);
    this.position = position;
    this.wanted = wanted;
  }

  /** The first byte that no valid text could have had here. */
  public int position() {
    return position;
  }

  /** What the grammar would have accepted, as a noun phrase. */
  public String wanted() {
    return wanted;
  }
}
