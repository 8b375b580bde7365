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
 * <p>The children of a struct have one value for each of its own, null ones included.
 */
public final class Column {
  /** Set bits by default: appending a value that is not null need not touch it. */
  private byte[] validity = new byte[0];

  private int nullCount;

  /** No row past this one is null. */
  private int lastNull = -1;

  private int size;

  final ByteBuilder data = new ByteBuilder();
  final ByteBuilder offsets = new ByteBuilder();
  final Column[] children;

  /** The bits of a fixed-width value: 0 for text and containers. */
  final int valueBits;

  /** The bytes of an offset: 0 for all but text, lists and maps. */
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
    offsets.appendWord(0, offsetBytes);
    List<Field> fields = field.getChildren();
    children = new Column[fields.size()];
    Arrays.setAll(children, i -> new Column(fields.get(i)));
  }

  public int size() {
    return size;
  }

  public Column child(int index) {
    return children[index];
  }

  /** The values. Text is appended here, and then closed with {@link #endText}. */
  public ByteBuilder data() {
    return data;
  }

  /** Appends a value of up to 64 bits. */
  public void appendFixed(long bits) {
    data.appendWord(bits, valueBits >> 3);
    size++;
  }

  /** Appends a value of 128 bits. */
  public void appendWide(long low, long high) {
    data.appendWord(low, 8);
    data.appendWord(high, 8);
    size++;
  }

  public void appendBoolean(boolean value) {
    byte[] bytes = data.reserve(1);
    int bit = size & 7;
    bytes[size >> 3] = (byte) ((bytes[size >> 3] & ((1 << bit) - 1)) | ((value ? 1 : 0) << bit));
    data.setSize((size++ >> 3) + 1);
  }

  /** Closes a value whose bytes were appended to {@link #data}. */
  public void endText() {
    offsets.appendWord(data.size(), offsetBytes);
    size++;
  }

  /** Closes a list or a map whose elements were appended to the child. */
  public void endList() {
    offsets.appendWord(children[0].size, offsetBytes);
    size++;
  }

  /** Closes a struct, each of whose children has had one value appended. */
  public void endStruct() {
    size++;
  }

  public void appendNull() {
    lastNull = size;
    validity(size + 1)[size >> 3] &= (byte) ~(1 << (size & 7));
    nullCount++;
    if (offsetBytes > 0) {
      offsets.appendWord(start(size++), offsetBytes);
    } else if (valueBits == 1) {
      appendBoolean(false);
    } else if (valueBits == 128) {
      appendWide(0, 0);
    } else if (valueBits > 0) {
      appendFixed(0);
    } else {
      for (Column child : children) {
        child.appendNull();
      }
      size++;
    }
  }

  /** Keeps the first {@code rows} values, and drops any that was begun and not closed. */
  public void truncate(int rows) {
    if (lastNull >= rows) {
      dropNulls(rows);
    }
    size = rows;
    int inner = rows;
    if (offsetBytes > 0) {
      inner = start(rows);
      offsets.setSize((rows + 1) * offsetBytes);
    }
    data.setSize(offsetBytes > 0 && hasData ? inner : (int) (((long) rows * valueBits + 7) >> 3));
    for (Column child : children) {
      child.truncate(inner);
    }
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

  /** Where a value starts: in {@link #data} for text, in the child for a list or a map. */
  public int start(int row) {
    return Words.getInt(offsets.bytes(), row * offsetBytes);
  }

  /** A fixed-width value in the low bits, and whatever follows it in the rest. */
  public long word(int row) {
    return Words.get(data.bytes(), row * (valueBits >> 3));
  }

  public boolean booleanAt(int row) {
    return (data.bytes()[row >> 3] & (1 << (row & 7))) != 0;
  }

  int nullCount() {
    return nullCount;
  }

  /** The validity bitmap, long enough for {@code rows}. */
  byte[] validity(int rows) {
    int length = validity.length;
    if (rows > length * 8L) {
      validity = Arrays.copyOf(validity, (rows >> 2) + 8);
      Arrays.fill(validity, length, validity.length, (byte) -1);
    }
    return validity;
  }

  /** Declares the size of a column whose buffers were filled in bulk, and that is only read. */
  void setFilled(int rows, boolean hasNulls) {
    size = rows;
    lastNull = hasNulls ? rows - 1 : -1;
  }
}
