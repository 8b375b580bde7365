package io.pigjson.internal.column;

import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.Words;
import java.util.Arrays;
import java.util.List;
import org.apache.arrow.vector.BufferLayout;
import org.apache.arrow.vector.TypeLayout;
import org.apache.arrow.vector.types.pojo.Field;

/**
 * The buffers of one Arrow vector, on the heap. Values are appended and read here, because an Arrow
 * call per value would cost more than parsing it; whole buffers are copied to and from Arrow.
 *
 * <p>Its own bytes are the data buffer: with a hundred columns, one more object for each no longer
 * fits the processor's first cache.
 *
 * <p>A struct's child may lack its last nulls, so that a sparse record costs no more than its keys.
 * It is {@linkplain #padTo padded} before its next value, and when the batch is {@link #complete}.
 */
public final class Column extends ByteBuilder {
  private int rows;

  /** The bits of a fixed-width value: 0 for text and containers. */
  final int valueBits;

  /** For text, lists and maps: where each value starts, and where the last one ends. */
  int[] offsets;

  /** No row past this one is null. */
  private int lastNull = -1;

  private int nullCount;

  /** Set bits by default: appending a value that is not null need not touch it. */
  private byte[] validity = new byte[0];

  final Column[] children;

  /** The bytes that an offset has in Arrow: 0 for all but text, lists and maps. */
  final int offsetBytes;

  final boolean hasData;

  /** An empty column with the layout of an Arrow field. */
  public Column(Field field) {
    int dataBits = 0;
    int offsetBits = 0;
    for (BufferLayout buffer : TypeLayout.getTypeLayout(field.getType()).getBufferLayouts()) {
      if (buffer.getType() == BufferLayout.BufferType.DATA) {
        dataBits = buffer.getTypeBitWidth();
      } else if (buffer.getType() == BufferLayout.BufferType.OFFSET) {
        offsetBits = buffer.getTypeBitWidth();
      }
    }
    hasData = dataBits > 0;
    offsetBytes = offsetBits / 8;
    valueBits = offsetBits > 0 ? 0 : dataBits;
    offsets = new int[offsetBits > 0 ? 16 : 0];
    List<Field> fields = field.getChildren();
    children = new Column[fields.size()];
    Arrays.setAll(children, i -> new Column(fields.get(i)));
  }

  public int rows() {
    return rows;
  }

  public Column child(int index) {
    return children[index];
  }

  /** Appends a value of up to 64 bits. */
  public void appendFixed(long bits) {
    appendWord(bits, valueBits >> 3);
    rows++;
  }

  /** Appends a value of 128 bits. */
  public void appendWide(long low, long high) {
    appendWord(low, 8);
    appendWord(high, 8);
    rows++;
  }

  /** Appends a boolean, as 1 or 0. */
  public void appendBit(int value) {
    byte[] bytes = reserve(1);
    int bit = rows & 7;
    bytes[rows >> 3] = (byte) ((bytes[rows >> 3] & ((1 << bit) - 1)) | (value << bit));
    setSize((rows++ >> 3) + 1);
  }

  /** Closes a value whose bytes were appended. */
  public void endText() {
    endAt(size());
  }

  /** Closes a list or a map whose elements were appended to the child. */
  public void endList() {
    endAt(children[0].rows);
  }

  private void endAt(int offset) {
    reserveOffsets(++rows);
    offsets[rows] = offset;
  }

  private void reserveOffsets(int count) {
    if (count >= offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * count);
    }
  }

  /** Closes a struct. A child that has had no value appended is null. */
  public void endStruct() {
    rows++;
  }

  public void appendNull() {
    appendNulls(rows + 1);
  }

  /** Appends nulls until there are so many rows. */
  public void padTo(int count) {
    if (rows < count) {
      appendNulls(count);
    }
  }

  private void appendNulls(int count) {
    byte[] bits = validity(count);
    for (int row = rows; row < count; row += 56) {
      long run = ~(-1L << Math.min(count - row, 56)) << (row & 7);
      Words.put(bits, row >> 3, Words.get(bits, row >> 3) & ~run);
    }
    nullCount += count - rows;
    lastNull = count - 1;
    if (offsetBytes > 0) {
      reserveOffsets(count);
      Arrays.fill(offsets, rows + 1, count + 1, offsets[rows]);
    } else {
      for (Column child : children) {
        child.padTo(count);
      }
    }
    rows = count;
    int added = dataSize() - size();
    Arrays.fill(reserve(added), size(), size() + added, (byte) 0);
    setSize(size() + added);
  }

  /** Gives the children of every struct in this column the nulls that they still lack. */
  public void complete() {
    for (Column child : children) {
      child.padTo(offsetBytes > 0 ? 0 : rows);
      child.complete();
    }
  }

  /** Keeps up to so many values, and drops any that was begun and not closed. */
  public void truncate(int most) {
    int kept = Math.min(most, rows);
    if (lastNull >= kept) {
      dropNulls(kept);
    }
    rows = kept;
    setSize(dataSize());
    for (Column child : children) {
      child.truncate(offsetBytes > 0 ? offsets[kept] : kept);
    }
  }

  /** The bytes that the closed values take. */
  int dataSize() {
    return offsetBytes > 0 && hasData ? offsets[rows] : (int) (((long) rows * valueBits + 7) >> 3);
  }

  private void dropNulls(int from) {
    if (from == 0) {
      Arrays.fill(validity, 0, (lastNull >> 3) + 1, (byte) -1);
      nullCount = 0;
    }
    for (int row = lastNull; row >= from && nullCount > 0; row--) {
      nullCount -= isNull(row) ? 1 : 0;
      validity[row >> 3] |= (byte) (1 << (row & 7));
    }
    lastNull = from - 1;
  }

  public boolean isNull(int row) {
    return row <= lastNull && (validity[row >> 3] & (1 << (row & 7))) == 0;
  }

  /** The first row in {@code [from, to)} that is not null; else {@code to} or more. */
  public int nextValue(int from, int to) {
    int row = from;
    while (row <= lastNull && row < to) {
      long bits = Words.get(validity, row >> 3) >>> (row & 7);
      if (bits != 0) {
        return row + Long.numberOfTrailingZeros(bits);
      }
      row += 56;
    }
    return row;
  }

  /** Where a value starts: in the bytes for text, in the child for a list or a map. */
  public int start(int row) {
    return offsets[row];
  }

  /** A fixed-width value in the low bits, and whatever follows it in the rest. */
  public long word(int row) {
    return Words.get(bytes(), row * (valueBits >> 3));
  }

  /** A boolean, as 1 or 0. */
  public int bit(int row) {
    return (bytes()[row >> 3] >> (row & 7)) & 1;
  }

  int nullCount() {
    return nullCount;
  }

  /** The validity bitmap, long enough to hold a word at each of so many rows. */
  byte[] validity(int count) {
    int length = validity.length;
    if ((count >> 3) + Long.BYTES > length) {
      validity = Arrays.copyOf(validity, (count >> 2) + 2 * Long.BYTES);
      Arrays.fill(validity, length, validity.length, (byte) -1);
    }
    return validity;
  }

  /** Makes room for the offsets of a column that is filled in bulk, and then only read. */
  void prepareToFill(int count, boolean hasNulls) {
    rows = count;
    lastNull = hasNulls ? count - 1 : -1;
    setSize(0);
    if (offsetBytes > 0) {
      reserveOffsets(count);
    }
  }
}
