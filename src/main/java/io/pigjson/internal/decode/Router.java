package io.pigjson.internal.decode;

import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Names;
import io.pigjson.internal.schema.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides what a key means to a struct. It is asked once for each key, as routes are kept. */
final class Router {
  private final @Nullable Decoder[] decoders;
  private final List<Field> fields;
  private final Map<String, Integer> exact = new HashMap<>();
  private final Map<String, Integer> loose = new HashMap<>();
  private final Set<String> claimed;
  private final boolean ignoresUnexpected;

  /**
   * Creates the router of a struct.
   *
   * @param decoders each field's decoder, or null where the field is not wanted
   * @param claimed the keys of fields that are filled from elsewhere
   */
  Router(
      List<Field> fields,
      @Nullable Decoder[] decoders,
      Set<String> claimed,
      boolean ignoresUnexpected) {
    this.fields = fields;
    this.decoders = decoders;
    this.claimed = claimed;
    this.ignoresUnexpected = ignoresUnexpected;
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      exact.put(field.key(), i);
      if (field.match() != Field.Match.EXACT) {
        // Of two fields with near names, neither can claim a third spelling.
        loose.merge(Names.loose(field.key()), i, (one, other) -> -1);
      }
    }
    loose.remove("");
  }

  Route route(String key) {
    Integer own = exact.get(key);
    if (own != null) {
      return fill(key, own);
    } else if (claimed.contains(key)) {
      return new Route(key, Route.Action.SKIP, -1, null);
    }
    int near = loose.isEmpty() ? -1 : loose.getOrDefault(Names.loose(key), -1);
    if (near >= 0) {
      boolean settled = fields.get(near).match() == Field.Match.NEAR;
      return new Route(key, settled ? Route.Action.RIVAL : Route.Action.NEAR, near, null);
    }
    return unexpected(key);
  }

  Route fill(String key, int field) {
    Decoder decoder = decoders[field];
    return new Route(key, decoder == null ? Route.Action.SKIP : Route.Action.FILL, field, decoder);
  }

  Route unexpected(String key) {
    return new Route(
        key, ignoresUnexpected ? Route.Action.SKIP : Route.Action.UNEXPECTED, -1, null);
  }

  /** The field that an array's element fills, or -1. An inferred field knows its place by key. */
  int fieldAt(int position, boolean inferred) {
    if (inferred) {
      return exact.getOrDefault(Type.positionName(position), -1);
    }
    return position < fields.size() ? position : -1;
  }
}
