package io.pigjson.internal.values;

import io.pigjson.internal.column.Column;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.text.JsonNumber;
import io.pigjson.internal.text.Utf8;
import io.pigjson.internal.text.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.apache.arrow.memory.util.Float16;
import org.jspecify.annotations.Nullable;

/** The makers of numbers, times and bytes. Those of the usual types have a loop each. */
final class ScalarMakers {
  private static final Boolean[] BOOLEANS = {false, true};

  private ScalarMakers() {}

  static ValueMaker of(Type type, Column column, ValueModel model) {
    switch (type.kind()) {
      case BOOLEAN:
        return (from, to) -> booleans(column, from, to);
      case INT32:
        return (from, to) -> ints(column, from, to);
      case INT64:
        return (from, to) -> longs(column, from, to);
      case FLOAT64:
        return (from, to) -> doubles(column, from, to);
      case DATETIME:
      case TIMESTAMP:
      case DATE32:
      case DATE64:
        return ValueMaker.byRow(
            column,
            row -> model.dateTime(column.child(0).word(row), (int) column.child(1).word(row)));
      default:
        return ValueMaker.byRow(column, rare(type, column, model));
    }
  }

  private static @Nullable Object[] booleans(Column column, int from, int to) {
    @Nullable Object[] values = new Object[to - from];
    for (int row = column.nextValue(from, to); row < to; row = column.nextValue(row + 1, to)) {
      values[row - from] = BOOLEANS[column.bit(row)];
    }
    return values;
  }

  private static @Nullable Object[] ints(Column column, int from, int to) {
    @Nullable Object[] values = new Object[to - from];
    for (int row = column.nextValue(from, to); row < to; row = column.nextValue(row + 1, to)) {
      values[row - from] = (int) column.word(row);
    }
    return values;
  }

  private static @Nullable Object[] longs(Column column, int from, int to) {
    @Nullable Object[] values = new Object[to - from];
    for (int row = column.nextValue(from, to); row < to; row = column.nextValue(row + 1, to)) {
      values[row - from] = column.word(row);
    }
    return values;
  }

  private static @Nullable Object[] doubles(Column column, int from, int to) {
    @Nullable Object[] values = new Object[to - from];
    for (int row = column.nextValue(from, to); row < to; row = column.nextValue(row + 1, to)) {
      values[row - from] = Double.longBitsToDouble(column.word(row));
    }
    return values;
  }

  private static IntFunction<Object> rare(Type type, Column column, ValueModel model) {
    switch (type.kind()) {
      case INT8:
        return row -> (int) (byte) column.word(row);
      case INT16:
        return row -> (int) (short) column.word(row);
      case UINT8:
        return row -> (int) column.word(row) & 0xFF;
      case UINT16:
        return row -> (int) column.word(row) & 0xFFFF;
      case UINT32:
        return row -> column.word(row) & 0xFFFFFFFFL;
      case UINT64:
        return row -> unsigned(column.word(row));
      case FLOAT16:
        return row -> Float16.toFloat((short) column.word(row));
      case FLOAT32:
        return row -> Float.intBitsToFloat((int) column.word(row));
      case DECIMAL:
        return row -> decimal(column, row, type.scale());
      case BIG_INTEGER:
        return row ->
            new BigInteger(Utf8.ascii(column.bytes(), column.start(row), column.start(row + 1)));
      case BIG_DECIMAL:
        return row ->
            new BigDecimal(Utf8.ascii(column.bytes(), column.start(row), column.start(row + 1)));
      case TIME32:
      case TIME64:
        long mask = type.kind() == Kind.TIME32 ? 0xFFFFFFFFL : -1;
        long nanosPerTick = JsonNumber.powerOfTen(9 - type.scale());
        return row ->
            LocalTime.ofNanoOfDay((column.word(row) & mask) * nanosPerTick)
                .format(DateTimeFormatter.ISO_LOCAL_TIME);
      case BINARY:
      case LARGE_BINARY:
        return row ->
            model.bytes(
                Arrays.copyOfRange(column.bytes(), column.start(row), column.start(row + 1)));
      default:
        throw new IllegalArgumentException(type.kind() + " is not a scalar");
    }
  }

  private static BigDecimal decimal(Column column, int row, int scale) {
    long low = column.word(row);
    long high = Words.get(column.bytes(), 16 * row + 8);
    return high == low >> 63
        ? BigDecimal.valueOf(low, scale)
        : new BigDecimal(BigInteger.valueOf(high).shiftLeft(64).add(unsigned(low)), scale);
  }

  private static BigInteger unsigned(long bits) {
    BigInteger low = BigInteger.valueOf(bits & Long.MAX_VALUE);
    return bits < 0 ? low.setBit(63) : low;
  }
}
