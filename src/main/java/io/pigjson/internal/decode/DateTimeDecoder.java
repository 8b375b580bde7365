package io.pigjson.internal.decode;

import io.pigjson.internal.column.ArrowFields;
import io.pigjson.internal.column.Target;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.schema.YamlSchema;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.JsonNumber;
import io.pigjson.internal.text.Timestamp;
import org.jspecify.annotations.Nullable;

/**
 * Date-times, timestamps and dates. Only Pig's datetime drops digits: those past the millisecond.
 */
final class DateTimeDecoder extends ScalarDecoder {
  private static final long SECONDS_PER_DAY = 86_400;

  private final Type type;
  private final boolean forPig;
  private final boolean isDate;
  private final TimeReader reader;
  private final Timestamp time;
  private final long ticksPerSecond;
  private final int nanosPerTick;
  private final boolean dropsDigits;

  DateTimeDecoder(Slot slot, Type type, Target target, Options options) {
    super(slot);
    this.type = type;
    forPig = target == Target.PIG;
    isDate = type.kind() == Kind.DATE32 || type.kind() == Kind.DATE64;
    reader = new TimeReader(options);
    time = reader.time();
    int digits = type.kind() == Kind.DATETIME ? ArrowFields.DATETIME_DIGITS : type.scale();
    ticksPerSecond = JsonNumber.powerOfTen(digits);
    nanosPerTick = (int) JsonNumber.powerOfTen(9 - digits);
    dropsDigits = forPig && digits >= 3;
  }

  @Override
  int decode(JsonCursor json, int at) {
    if (!reader.hasPatterns()) {
      int end = json.byteAt(at) == '"' ? scanIso(json, at) : scanEpoch(json, at);
      if (end >= 0 && appendTime()) {
        return end;
      }
    }
    return decodeAsText(json, at);
  }

  private int scanIso(JsonCursor json, int at) {
    int end = time.scan(json.bytes(), at + 1);
    return end >= 0 && json.byteAt(end) == '"' ? end + 1 : -1;
  }

  private int scanEpoch(JsonCursor json, int at) {
    JsonNumber number = json.number();
    int end = number.scan(json.bytes(), at);
    long value = number.unscaled();
    int digits = (reader.epochDigits < 0 ? 3 : reader.epochDigits) - number.exponent();
    if (end < 0 || !number.fitsLong() || value < 0 || digits < 0 || digits > 9) {
      return -1;
    }
    long unit = JsonNumber.powerOfTen(digits);
    long seconds = value / unit;
    long first = reader.epochDigits < 0 ? TimeReader.FIRST_MILLIS / 1000 : 0;
    time.set(seconds, (int) (value % unit * JsonNumber.powerOfTen(9 - digits)), 0);
    return seconds >= first && seconds < TimeReader.LAST_MILLIS / 1000 ? end : -1;
  }

  @Override
  @Nullable String append(String text, boolean quoted) {
    String remedy = reader.read(text, quoted);
    if (remedy != null) {
      return name() + ": " + remedy;
    } else if (appendTime()) {
      return null;
    } else if (isDate) {
      return name() + ": a date with no time of day";
    }
    return name()
        + ": a time in its range, with no finer digits than it has"
        + (type.kind() == Kind.DATETIME ? " (a YAML timestamp[ns] keeps nanoseconds)" : "");
  }

  /** Appends the time last read, or returns false if the type cannot hold it. */
  private boolean appendTime() {
    int offset = reader.offset();
    long seconds = time.localSeconds() - offset;
    int nanos = time.nanos();
    boolean tooFine = (nanos != 0 && nanos % nanosPerTick != 0) || time.isFinerThanNanos();
    if ((tooFine && !dropsDigits) || (isDate && time.localSeconds() % SECONDS_PER_DAY != 0)) {
      return false;
    }
    long ticks;
    try {
      ticks =
          forPig && type.kind() == Kind.DATETIME
              ? 0
              : Math.addExact(Math.multiplyExact(seconds, ticksPerSecond), nanos / nanosPerTick);
    } catch (ArithmeticException outOfRange) {
      return false;
    }
    if (forPig) {
      column.child(0).appendFixed(seconds * 1000 + nanos / 1_000_000);
      column.child(1).appendFixed(offset);
      column.endStruct();
    } else if (isDate) {
      long local = time.localSeconds();
      column.appendFixed(type.kind() == Kind.DATE32 ? local / SECONDS_PER_DAY : local * 1000);
    } else {
      column.appendFixed(ticks);
    }
    return true;
  }

  private String name() {
    return YamlSchema.spell(type);
  }

  @Override
  String wanted() {
    return name() + ": a string or a number";
  }
}
