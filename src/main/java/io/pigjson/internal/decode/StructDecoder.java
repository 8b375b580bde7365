package io.pigjson.internal.decode;

import io.pigjson.internal.schema.Field;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.Key;
import io.pigjson.internal.text.KeyTable;
import io.pigjson.internal.text.Printable;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Structs, which are Pig's tuples and the record itself: objects by key, arrays by position. */
final class StructDecoder extends Decoder {
  /** How many undeclared keys are remembered, so that skipping them needs no lookup by name. */
  private static final int SPARE_KEYS = 1024;

  private final List<Field> fields;
  private final @Nullable Decoder[] byField;

  /**
   * The fields whose absence is dealt with at once: required ones, and an only one, whose column
   * other decoders also append to.
   */
  private final Decoder[] watched;

  private final Router router;
  private final KeyTable<Route> keys;
  private final Key beforeFirstKey = new Key();
  private final Rules rules;
  private final Unexpected unexpected;

  /**
   * Whether the column is that of the only field, as in a plain list, and has no struct around it.
   */
  private final boolean flat;

  private boolean hasMetKeys;

  StructDecoder(
      Slot slot,
      List<Field> fields,
      @Nullable Decoder[] byField,
      Set<String> claimedKeys,
      Rules rules,
      Unexpected unexpected) {
    super(slot);
    this.fields = fields;
    this.byField = byField;
    this.rules = rules;
    this.unexpected = unexpected;
    watched =
        Arrays.stream(byField)
            .filter(
                field -> field != null && (byField.length == 1 || field instanceof RequiredDecoder))
            .toArray(Decoder[]::new);
    flat = watched.length == 1 && watched[0].column == column;
    router = new Router(fields, byField, claimedKeys, unexpected == Unexpected.IGNORE);
    keys = new KeyTable<>(2 * fields.size() + SPARE_KEYS, this::route);
  }

  private Route route(String key) {
    Route route = router.route(key);
    if (!hasMetKeys) {
      hasMetKeys = true;
      fields.forEach(field -> rules.unmatched.sought(place.field(field.name()).toString()));
    }
    if (route.field >= 0) {
      rules.unmatched.found(place.field(fields.get(route.field).name()).toString());
    }
    return route;
  }

  @Override
  int decode(JsonCursor json, int at) {
    if (json.byteAt(at) != '{' || rules.byPosition) {
      return decodeByPosition(json, at);
    }
    int row = column.rows();
    Key previous = beforeFirstKey;
    int p = json.firstMember(at);
    while (p >= 0) {
      Route route = keys.read(json, p, previous);
      Decoder field = route.decoder;
      if (field != null && field.column.rows() <= row) {
        field.column.padTo(row);
        p = field.decode(json, keys.valueStart());
      } else if (route.action == Route.Action.SKIP) {
        p = json.skipValue(keys.valueStart(), place.depth + 1);
      } else {
        p = decodeRareMember(json, route, at, json.keyStart(p), row);
      }
      previous = route;
      p = json.nextMember(p);
    }
    return end(row, at, ~p);
  }

  private int end(int row, int from, int to) {
    for (Decoder field : watched) {
      if (field.column.rows() <= row) {
        field.column.padTo(row);
        field.absent(from, to);
      }
    }
    if (!flat) {
      column.endStruct();
    }
    return to;
  }

  private int decodeRareMember(JsonCursor json, Route given, int object, int key, int row) {
    int value = json.skipKey(key);
    Route route = given.action == Route.Action.NEAR ? settle(json, given, object, key) : given;
    Decoder field = route.decoder;
    if (field != null) {
      // The last duplicate wins, also over a misfit.
      field.column.truncate(row);
      field.column.padTo(row);
      findings.withdraw(field.place, object);
      return field.decode(json, value);
    } else if (route.action == Route.Action.UNEXPECTED) {
      return unexpected.take(json, place, route.key, key, value);
    } else if (route.action == Route.Action.RIVAL) {
      refuseRival(json, route, key, fields.get(route.field).key());
    }
    return json.skipValue(value, place.depth + 1);
  }

  /** A near key fills its field unless this object also has the field's own key. */
  private Route settle(JsonCursor json, Route near, int object, int key) {
    String rival = null;
    for (int p = json.firstMember(object); p >= 0; ) {
      Route other = keys.read(json, p, new Key());
      if (other.field == near.field && other.action != Route.Action.NEAR) {
        return router.unexpected(near.key);
      } else if (other.field == near.field && !other.key.equals(near.key)) {
        rival = other.key;
      }
      p = json.nextMember(json.skipValue(keys.valueStart(), place.depth + 1));
    }
    if (rival != null) {
      refuseRival(json, near, key, rival);
    }
    return router.fill(near.key, near.field);
  }

  private void refuseRival(JsonCursor json, Route route, int key, String other) {
    Place field = place.field(fields.get(route.field).name());
    findings.add(
        Problem.Effect.FAILS_FILE,
        field,
        key,
        json.skipString(key),
        "one key for the field, and "
            + Printable.quote(other)
            + " is another; choose with -key "
            + field
            + "=KEY");
  }

  private int decodeByPosition(JsonCursor json, int at) {
    boolean object = json.byteAt(at) == '{';
    if (!object && json.byteAt(at) != '[') {
      return nullOrMisfit(json, at, "tuple: an object or an array");
    }
    int row = column.rows();
    int p = object ? json.firstMember(at) : json.firstElement(at);
    for (int position = 0; p >= 0; position++) {
      int value = object ? json.skipKey(p) : p;
      int index = router.fieldAt(position, rules.inferred && !object);
      Decoder field = index < 0 ? null : byField[index];
      if (field != null) {
        field.column.padTo(row);
        p = field.decode(json, value);
      } else if (index >= 0 || (object && unexpected == Unexpected.IGNORE)) {
        p = json.skipValue(value, place.depth + 1);
      } else if (object) {
        int key = json.keyStart(p);
        p = unexpected.take(json, place, json.string(key), key, value);
      } else {
        return refuseLongArray(json, at, row);
      }
      p = object ? json.nextMember(p) : json.nextElement(p);
    }
    return end(row, at, ~p);
  }

  private int refuseLongArray(JsonCursor json, int at, int row) {
    column.truncate(row);
    findings.withdraw(place, at);
    return nullOrMisfit(
        json, at, "an object, or an array no longer than the " + fields.size() + " fields");
  }
}
