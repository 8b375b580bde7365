package io.pigjson.internal.decode;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with the record being read. Findings wait here until it ends, since a later
 * duplicate key withdraws one and a syntax error outranks them all.
 */
final class Findings {
  /** A value at {@code [from, to)} that is not what was wanted. */
  static final class Finding {
    final Problem.Effect effect;
    final Place place;
    final int from;
    final int to;
    final String wanted;

    /** The value, if it is not in the record but in the name of a directory. */
    @Nullable String directoryValue;

    Finding(Problem.Effect effect, Place place, int from, int to, String wanted) {
      this.effect = effect;
      this.place = place;
      this.from = from;
      this.to = to;
      this.wanted = wanted;
    }
  }

  final List<Finding> pending = new ArrayList<>();

  void add(Problem.Effect effect, Place place, int from, int to, String wanted) {
    pending.add(new Finding(effect, place, from, to, wanted));
  }

  /** The findings from this index on are about a partition directory's value. */
  void blameDirectory(int first, String value) {
    pending.subList(first, pending.size()).forEach(finding -> finding.directoryValue = value);
  }

  /** Withdraws what was found in or below a place, from a position on. */
  void withdraw(Place place, int from) {
    int first = pending.size();
    while (first > 0 && pending.get(first - 1).from >= from) {
      first--;
    }
    pending.subList(first, pending.size()).removeIf(finding -> finding.place.isWithin(place));
  }
}
