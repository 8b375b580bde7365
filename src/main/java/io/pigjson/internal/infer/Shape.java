package io.pigjson.internal.infer;

import io.pigjson.internal.text.Key;
import io.pigjson.internal.text.KeyTable;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that was seen at one place in the records. Only flags and sums are kept, so the order of the
 * records, and how they are spread over files, changes nothing but the order of the keys.
 */
final class Shape {
  static final int BOOLEAN = 1;
  static final int INTEGER = 1 << 1;
  static final int PAST_DOUBLE_PRECISION = 1 << 2;
  static final int PAST_LONG = 1 << 3;
  static final int DECIMAL = 1 << 4;
  static final int PAST_DOUBLE_RANGE = 1 << 5;

  /** NaN, an infinity, or a number that is too long when written out. */
  static final int NO_BIG_DECIMAL = 1 << 6;

  static final int TEXT = 1 << 7;
  static final int DATE_TIME = 1 << 8;
  static final int MILLIS = 1 << 9;
  static final int MICROS = 1 << 10;
  static final int NANOS = 1 << 11;
  static final int PAST_NANO_RANGE = 1 << 12;
  static final int OBJECT = 1 << 13;
  static final int ARRAY = 1 << 14;

  static final int NUMBER = INTEGER | DECIMAL;
  static final int CONTAINER = OBJECT | ARRAY;
  private static final int KINDS = BOOLEAN | NUMBER | TEXT | DATE_TIME | CONTAINER;

  int seen;

  /** How many objects had this shape's key. */
  long occurrences;

  // Of the objects here that were not empty.
  long objects;
  int fewestKeys = Integer.MAX_VALUE;
  int mostKeys;

  /** The objects' members, in the order first seen. Empty once the keys are given up. */
  final Map<String, Shape> members = new LinkedHashMap<>(2);

  /** All the members as one, if there were too many keys to keep. */
  @Nullable Shape anyMember;

  @Nullable Shape elements;

  // For the reader, which finds members by their bytes.
  @Nullable KeyTable<Member> keys;
  @Nullable Key beforeFirstKey;

  boolean saw(int flags) {
    return (seen & flags) != 0;
  }

  /** Whether every value that was not null was of these kinds. */
  boolean sawOnly(int kinds) {
    return (seen & KINDS & ~kinds) == 0;
  }

  Shape elements() {
    if (elements == null) {
      elements = new Shape();
    }
    return elements;
  }

  /** All the members as one, whatever their keys. */
  Shape values() {
    if (anyMember != null) {
      return anyMember;
    }
    Shape all = new Shape();
    members.values().forEach(all::add);
    return all;
  }

  /** Stops telling keys apart, and returns the shape that stands for every member. */
  Shape giveUpKeys() {
    Shape all = values();
    anyMember = all;
    members.clear();
    keys = null;
    beforeFirstKey = null;
    return all;
  }

  /** Adds what another shape saw. */
  void add(Shape other) {
    seen |= other.seen;
    occurrences += other.occurrences;
    objects += other.objects;
    fewestKeys = Math.min(fewestKeys, other.fewestKeys);
    mostKeys = Math.max(mostKeys, other.mostKeys);
    if (other.elements != null) {
      elements().add(other.elements);
    }
    if (anyMember != null || other.anyMember != null) {
      giveUpKeys().add(other.values());
      return;
    }
    other.members.forEach(
        (key, member) -> members.computeIfAbsent(key, k -> new Shape()).add(member));
    if (members.size() > TypeChooser.MAX_FIELDS) {
      giveUpKeys();
    }
  }

  /** The number of members at all depths. */
  int size() {
    int size =
        (anyMember == null ? 0 : anyMember.size()) + (elements == null ? 0 : elements.size());
    for (Shape member : members.values()) {
      size += 1 + member.size();
    }
    return size;
  }

  /** A key, and the shape of its values. */
  static final class Member extends Key {
    final Shape shape;

    Member(Shape shape) {
      this.shape = shape;
    }
  }
}
