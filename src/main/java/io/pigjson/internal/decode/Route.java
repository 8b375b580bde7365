package io.pigjson.internal.decode;

import io.pigjson.internal.text.Key;
import org.jspecify.annotations.Nullable;

/** What a struct does with one key. */
final class Route extends Key {
  enum Action {
    /** The key is a field's own. */
    FILL,
    /** Check the value, and no more. */
    SKIP,
    /** The key is near that of a field that the head did not settle. */
    NEAR,
    /** The key competes with the one that the head gave to a field. */
    RIVAL,
    /** No field wants the key. */
    UNEXPECTED
  }

  final String key;
  final Action action;

  /** The index of the field concerned, or -1. */
  final int field;

  /** The field's decoder if the action is to fill it: the one thing that the hot loop looks at. */
  final @Nullable Decoder decoder;

  Route(String key, Action action, int field, @Nullable Decoder decoder) {
    this.key = key;
    this.action = action;
    this.field = field;
    this.decoder = decoder;
  }
}
