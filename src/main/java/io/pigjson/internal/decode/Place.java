package io.pigjson.internal.decode;

import org.jspecify.annotations.Nullable;

/** Where in the schema a decoder stands. */
final class Place {
  static final Place ROOT = new Place(null, "", 0);

  private final @Nullable Place parent;
  private final String name;

  /** How many JSON containers lie around its value. */
  final int depth;

  private Place(@Nullable Place parent, String name, int depth) {
    this.parent = parent;
    this.name = name;
    this.depth = depth;
  }

  /** A field whose value is the record itself. */
  static Place record(String fieldName) {
    return new Place(ROOT, fieldName, 0);
  }

  Place field(String fieldName) {
    return new Place(this, fieldName, depth + 1);
  }

  /** The elements of a list, or the values of a map: one level deeper, under the same name. */
  Place element() {
    return new Place(this, "", depth + 1);
  }

  @SuppressWarnings("ReferenceEquality") // each decoder has its own
  boolean isWithin(Place other) {
    return this == other || (parent != null && parent.isWithin(other));
  }

  /** The path as {@code -key} spells it. */
  @Override
  public String toString() {
    String outer = parent == null ? "" : parent.toString();
    return outer.isEmpty() || name.isEmpty() ? outer + name : outer + "." + name;
  }
}
