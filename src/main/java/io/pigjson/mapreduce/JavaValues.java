package io.pigjson.mapreduce;

import io.pigjson.internal.schema.Type;
import io.pigjson.internal.values.ValueModel;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The classes of a {@link JsonRecord}'s values. */
final class JavaValues implements ValueModel {
  @Override
  public Object struct(List<String> names, List<@Nullable Object> values) {
    if (names.size() == values.size()) {
      return new JsonRecord(names, values);
    }
    List<String> positions = new ArrayList<>(values.size());
    for (int i = 0; i < values.size(); i++) {
      positions.add(Type.positionName(i));
    }
    return new JsonRecord(positions, values);
  }

  @Override
  public Object list(List<@Nullable Object> elements) {
    return elements;
  }

  @Override
  public @Nullable Object element(@Nullable Object value) {
    return value;
  }

  @Override
  public @Nullable Object nullElement(List<String> names) {
    return null;
  }

  @Override
  public Object bytes(byte[] bytes) {
    return bytes;
  }

  @Override
  public Object dateTime(long epochMillis, int offsetSeconds) {
    // The reader takes offsets of up to a day, and java.time none past 18 hours.
    int offset = Math.abs(offsetSeconds) > ZoneOffset.MAX.getTotalSeconds() ? 0 : offsetSeconds;
    return Instant.ofEpochMilli(epochMillis).atOffset(ZoneOffset.ofTotalSeconds(offset));
  }
}
