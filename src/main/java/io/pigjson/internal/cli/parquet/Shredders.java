package io.pigjson.internal.cli.parquet;

import io.pigjson.internal.column.Column;
import io.pigjson.internal.write.HeapVector;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.apache.arrow.vector.types.DateUnit;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;

/**
 * Takes nested values apart into Parquet's columns, with their repetition and definition levels.
 * Going to the column writers directly spares the bookkeeping of Parquet's record API.
 */
final class Shredders {
  private static final long MILLIS_PER_DAY = 86_400_000;

  /** Writes the value of a row, at a repetition level. */
  interface Shredder {
    void write(int row, int repetition);
  }

  private final List<ColumnWriter> leaves;
  private int nextLeaf;

  /** Starts on the first of a schema's leaf columns; vectors must then be given in order. */
  Shredders(List<ColumnWriter> leaves) {
    this.leaves = leaves;
  }

  Shredder forColumn(HeapVector column) {
    return optional(column, 0, 0);
  }

  /** A value that may be null, inside {@code depth} lists and {@code defined} present levels. */
  private Shredder optional(HeapVector vector, int defined, int depth) {
    int first = nextLeaf;
    Shredder present = present(vector, defined + 1, depth);
    Shredder absent = absent(first, defined);
    return (row, repetition) -> {
      if (vector.isNull(row)) {
        absent.write(row, repetition);
      } else {
        present.write(row, repetition);
      }
    };
  }

  /** Marks each leaf that was taken since {@code first} as defined only so far. */
  private Shredder absent(int first, int defined) {
    ColumnWriter[] below = leaves.subList(first, nextLeaf).toArray(new ColumnWriter[0]);
    return (row, repetition) -> {
      for (ColumnWriter leaf : below) {
        leaf.writeNull(repetition, defined);
      }
    };
  }

  private Shredder present(HeapVector vector, int defined, int depth) {
    List<HeapVector> children = vector.children();
    int first = nextLeaf;
    switch (vector.type().getTypeID()) {
      case Struct:
        Shredder[] fields = new Shredder[children.size()];
        Arrays.setAll(fields, i -> optional(children.get(i), defined, depth));
        return all(fields);
      case List:
        Shredder element = optional(children.get(0), defined + 1, depth + 1);
        return repeated(vector, element, absent(first, defined), depth + 1);
      case Map:
        Shredder key = present(children.get(0).children().get(0), defined + 1, depth + 1);
        Shredder value = optional(children.get(0).children().get(1), defined + 1, depth + 1);
        return repeated(vector, all(key, value), absent(first, defined), depth + 1);
      default:
        return scalar(vector, leaves.get(nextLeaf++), defined);
    }
  }

  static Shredder all(Shredder... parts) {
    return (row, repetition) -> {
      for (Shredder part : parts) {
        part.write(row, repetition);
      }
    };
  }

  private static Shredder repeated(HeapVector list, Shredder element, Shredder empty, int depth) {
    return (row, repetition) -> {
      int start = list.elementStart(row);
      int end = list.elementStart(row + 1);
      if (start == end) {
        empty.write(row, repetition);
      }
      for (int i = start; i < end; i++) {
        element.write(i, i == start ? repetition : depth);
      }
    };
  }

  private static Shredder scalar(HeapVector vector, ColumnWriter out, int defined) {
    Column values = vector.values();
    ArrowType type = vector.type();
    switch (type.getTypeID()) {
      case Bool:
        return (row, repetition) -> out.write(values.bit(row) != 0, repetition, defined);
      case Int:
        return integers(vector.longs(), ((ArrowType.Int) type).getBitWidth(), out, defined);
      case FloatingPoint:
        return floating(values, ((ArrowType.FloatingPoint) type).getPrecision(), out, defined);
      case Decimal:
        return decimal(values, (ArrowType.Decimal) type, out, defined);
      case Date:
        IntToLongFunction dates = vector.longs();
        long perDay = ((ArrowType.Date) type).getUnit() == DateUnit.DAY ? 1 : MILLIS_PER_DAY;
        return integers(
            row -> Math.floorDiv(dates.applyAsLong(row), perDay), Integer.SIZE, out, defined);
      case Time:
        ArrowType.Time time = (ArrowType.Time) type;
        return integers(ticks(vector, time.getUnit()), time.getBitWidth(), out, defined);
      case Timestamp:
        return integers(
            ticks(vector, ((ArrowType.Timestamp) type).getUnit()), Long.SIZE, out, defined);
      default:
        // "Reused" makes dictionaries and statistics copy a value, and not hold on to its batch.
        byte[] bytes = values.bytes();
        return (row, repetition) -> {
          int start = values.start(row);
          out.write(
              Binary.fromReusedByteArray(bytes, start, values.start(row + 1) - start),
              repetition,
              defined);
        };
    }
  }

  private static IntToLongFunction ticks(HeapVector vector, TimeUnit unit) {
    IntToLongFunction ticks = vector.longs();
    return unit == TimeUnit.SECOND
        ? row -> Math.multiplyExact(ticks.applyAsLong(row), 1000L)
        : ticks;
  }

  private static Shredder integers(
      IntToLongFunction values, int bits, ColumnWriter out, int defined) {
    return bits == Long.SIZE
        ? (row, repetition) -> out.write(values.applyAsLong(row), repetition, defined)
        : (row, repetition) -> out.write((int) values.applyAsLong(row), repetition, defined);
  }

  private static Shredder floating(
      Column values, FloatingPointPrecision precision, ColumnWriter out, int defined) {
    switch (precision) {
      case HALF:
        return (row, repetition) ->
            out.write(Binary.fromReusedByteArray(values.bytes(), 2 * row, 2), repetition, defined);
      case SINGLE:
        return (row, repetition) ->
            out.write(Float.intBitsToFloat((int) values.word(row)), repetition, defined);
      default:
        return (row, repetition) ->
            out.write(Double.longBitsToDouble(values.word(row)), repetition, defined);
    }
  }

  private static Shredder decimal(
      Column values, ArrowType.Decimal type, ColumnWriter out, int defined) {
    if (type.getPrecision() <= ParquetSchema.LONG_DIGITS) {
      return integers(values::word, Long.SIZE, out, defined);
    }
    int width = type.getBitWidth() / Byte.SIZE;
    return (row, repetition) -> {
      byte[] bigEndian = Arrays.copyOfRange(values.bytes(), row * width, (row + 1) * width);
      ArrayUtils.reverse(bigEndian);
      out.write(Binary.fromConstantByteArray(bigEndian), repetition, defined);
    };
  }
}
