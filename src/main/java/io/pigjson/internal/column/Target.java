package io.pigjson.internal.column;

import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Names;
import java.util.List;

/** Who a batch is for. They differ in how they hold time, and in which names they allow. */
public enum Target {
  /** Pig and MapReduce: a date-time has milliseconds and its own offset; names are identifiers. */
  PIG,
  /** A Java caller or a file: a date-time is a plain Arrow timestamp; names are the JSON keys. */
  ARROW;

  /** {@code kept} as they are, followed by {@code added} under names that this target allows. */
  public List<Field> append(List<Field> kept, List<Field> added) {
    return this == PIG ? Names.spellAfter(kept, added) : Names.appendUnique(kept, added);
  }
}
