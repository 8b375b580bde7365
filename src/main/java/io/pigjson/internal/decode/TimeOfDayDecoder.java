package io.pigjson.internal.decode;

import io.pigjson.internal.schema.Type;
import io.pigjson.internal.schema.YamlSchema;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.JsonNumber;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** Arrow's time32 and time64. */
final class TimeOfDayDecoder extends ScalarDecoder {
  private final Type type;

  TimeOfDayDecoder(Slot slot, Type type) {
    super(slot);
    this.type = type;
  }

  @Override
  int decode(JsonCursor json, int at) {
    return decodeAsText(json, at);
  }

  @Override
  @Nullable String append(String text, boolean quoted) {
    long nanosPerTick = JsonNumber.powerOfTen(9 - type.scale());
    try {
      long nanos = LocalTime.parse(text).toNanoOfDay();
      if (nanos % nanosPerTick != 0) {
        return wanted();
      }
      column.appendFixed(nanos / nanosPerTick);
      return null;
    } catch (DateTimeParseException e) {
      return wanted();
    }
  }

  @Override
  String wanted() {
    return YamlSchema.spell(type)
        + ": a time of day such as 13:05:00, with no finer digits than it has";
  }
}
