package io.pigjson.internal.block;

/** How the records lie in a file. */
public enum Layout {
  /** JSON Lines: no record spans a line break, so a bad line costs only itself. */
  LINES,
  /** Records that are indented, or that have no line break between them. */
  MULTILINE,
  /** The elements of an array: at the top, or wherever {@code -records} points. */
  ARRAY
}
