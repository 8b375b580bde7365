package io.pigjson.internal.write;

import io.pigjson.internal.column.Column;
import io.pigjson.internal.encode.Spelling;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.JsonNumber;
import io.pigjson.internal.text.MalformedJsonException;
import io.pigjson.internal.text.Printable;
import io.pigjson.internal.text.Timestamp;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.zone.ZoneRules;
import java.util.function.IntToLongFunction;
import java.util.function.LongFunction;
import java.util.function.LongToIntFunction;
import org.apache.arrow.memory.util.Float16;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.jspecify.annotations.Nullable;

/** Makes the writers of numbers, text and times. */
final class ScalarWriters {
  private static final long MILLIS_PER_DAY = 86_400_000;
  private static final long NANOS_PER_SECOND = 1_000_000_000;

  private final Spelling spelling;

  ScalarWriters(Options options) {
    spelling = new Spelling(options);
  }

  ValueWriter of(HeapVector vector) {
    Column values = vector.values();
    ArrowType type = vector.type();
    switch (type.getTypeID()) {
      case Bool:
        return (out, row) -> out.writeBoolean(values.bit(row) != 0);
      case Int:
        return integer(vector, (ArrowType.Int) type);
      case FloatingPoint:
        return floating(values, ((ArrowType.FloatingPoint) type).getPrecision());
      case Decimal:
        int scale = ((ArrowType.Decimal) type).getScale();
        return (out, row) ->
            out.writeAscii(new BigDecimal(vector.unscaled(row), scale).toPlainString());
      case Utf8:
        return vector.holdsJson() ? json(vector) : text(vector);
      case Binary:
        return (out, row) ->
            spelling.writeBytes(
                out, values.bytes(), values.start(row), values.start(row + 1), vector.path());
      case Timestamp:
        return timestamp(values, (ArrowType.Timestamp) type);
      case Date:
        long perDay = ((ArrowType.Date) type).getUnit() == DateUnit.DAY ? 1 : MILLIS_PER_DAY;
        return spelled(
            vector, ticks -> LocalDate.ofEpochDay(Math.floorDiv(ticks, perDay)).toString());
      case Time:
        long nanos = NANOS_PER_SECOND / ticksPerSecond(((ArrowType.Time) type).getUnit());
        return spelled(
            vector,
            ticks -> DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.ofNanoOfDay(ticks * nanos)));
      case Duration:
        long perSecond = ticksPerSecond(((ArrowType.Duration) type).getUnit());
        return spelled(vector, ticks -> Duration.ofSeconds(ticks).dividedBy(perSecond).toString());
      default:
        throw vector.unsupported();
    }
  }

  private static ValueWriter integer(HeapVector vector, ArrowType.Int type) {
    Column values = vector.values();
    if (type.getBitWidth() < Long.SIZE) {
      IntToLongFunction longs = vector.longs();
      return (out, row) -> out.writeLong(longs.applyAsLong(row));
    }
    return type.getIsSigned()
        ? (out, row) -> out.writeLong(values.word(row))
        : (out, row) -> out.writeAscii(Long.toUnsignedString(values.word(row)));
  }

  private static ValueWriter floating(Column values, FloatingPointPrecision precision) {
    switch (precision) {
      case HALF:
        return (out, row) -> out.writeFloat(Float16.toFloat((short) values.word(row)));
      case SINGLE:
        return (out, row) -> out.writeFloat(Float.intBitsToFloat((int) values.word(row)));
      default:
        return (out, row) -> out.writeDouble(Double.longBitsToDouble(values.word(row)));
    }
  }

  private static ValueWriter text(HeapVector vector) {
    Column values = vector.values();
    byte[] bytes = values.bytes();
    return (out, row) -> {
      if (!out.writeUtf8(bytes, values.start(row), values.start(row + 1))) {
        throw new IOException(
            "Field " + Printable.escape(vector.path()) + " holds text that is not UTF-8");
      }
    };
  }

  /** Anyone can tag a vector as JSON, so the text is checked before it becomes part of a line. */
  private static ValueWriter json(HeapVector vector) {
    Column values = vector.values();
    CompactJson compact = new CompactJson();
    return (out, row) -> {
      try {
        compact.copy(values.bytes(), values.start(row), values.start(row + 1), out);
      } catch (MalformedJsonException e) {
        throw new IOException(
            "Field "
                + Printable.escape(vector.path())
                + " is tagged as JSON and holds other text: wanted "
                + e.wanted(),
            e);
      }
    };
  }

  private ValueWriter timestamp(Column values, ArrowType.Timestamp type) {
    long perSecond = ticksPerSecond(type.getUnit());
    long nanosPerTick = NANOS_PER_SECOND / perSecond;
    LongToIntFunction offsets = offsets(type.getTimezone());
    return (out, row) -> {
      long ticks = values.word(row);
      long seconds = Math.floorDiv(ticks, perSecond);
      int nanos = (int) ((ticks - seconds * perSecond) * nanosPerTick);
      int digits = nanos == 0 ? 0 : nanos % 1_000_000 == 0 ? 3 : nanos % 1000 == 0 ? 6 : 9;
      spelling.writeTime(out, seconds, nanos, digits, offsets.applyAsInt(seconds));
    };
  }

  private static LongToIntFunction offsets(@Nullable String zone) {
    if (zone == null || zone.isEmpty()) {
      return seconds -> Timestamp.NO_OFFSET;
    } else if (zone.equals("UTC")) {
      return seconds -> 0;
    }
    ZoneRules rules = ZoneId.of(zone).getRules();
    return seconds -> rules.getOffset(Instant.ofEpochSecond(seconds)).getTotalSeconds();
  }

  private static ValueWriter spelled(HeapVector vector, LongFunction<String> spell) {
    IntToLongFunction ticks = vector.longs();
    return (out, row) -> out.writeString(spell.apply(ticks.applyAsLong(row)));
  }

  private static long ticksPerSecond(TimeUnit unit) {
    return JsonNumber.powerOfTen(3 * unit.getFlatbufID());
  }
}
