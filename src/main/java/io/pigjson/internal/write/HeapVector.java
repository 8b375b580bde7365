package io.pigjson.internal.write;

import io.pigjson.internal.column.ArrowFields;
import io.pigjson.internal.column.Batch;
import io.pigjson.internal.column.Column;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.text.Printable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.BaseVariableWidthViewVector;
import org.apache.arrow.vector.ExtensionTypeVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.FixedSizeBinaryVector;
import org.apache.arrow.vector.TypeLayout;
import org.apache.arrow.vector.ValueVector;
import org.apache.arrow.vector.dictionary.Dictionary;
import org.apache.arrow.vector.dictionary.DictionaryEncoder;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.jspecify.annotations.Nullable;

/**
 * A copy of an Arrow vector on the heap, where values are cheap to read. Layouts that differ only
 * in storage become one: a dictionary its values, every list a list, every text Utf8 or Binary.
 */
public final class HeapVector {
  private final Field field;
  private final String path;
  private final int size;
  private final List<HeapVector> children = new ArrayList<>();
  private ArrowType type;
  private byte @Nullable [] validity;
  private int[] elementStarts = {};
  private Column values = new Column(Field.nullable("", ArrowType.Utf8.INSTANCE));

  /** Copies the columns of a batch. */
  public static List<HeapVector> of(List<FieldVector> vectors, DictionaryProvider dictionaries) {
    List<HeapVector> copies = new ArrayList<>();
    vectors.forEach(vector -> copies.add(of(vector, vector.getName(), dictionaries)));
    return copies;
  }

  private static HeapVector of(FieldVector vector, String path, DictionaryProvider dictionaries) {
    Field field = vector.getField();
    if (vector instanceof ExtensionTypeVector) {
      ValueVector storage = ((ExtensionTypeVector<?>) vector).getUnderlyingVector();
      return new HeapVector(field, (FieldVector) storage, path, dictionaries);
    } else if (field.getDictionary() == null) {
      return new HeapVector(field, vector, path, dictionaries);
    }
    Dictionary dictionary = dictionaries.lookup(field.getDictionary().getId());
    if (dictionary == null) {
      throw new IllegalArgumentException("Field " + path + " needs its dictionary");
    }
    try (ValueVector decoded = DictionaryEncoder.decode(vector, dictionary)) {
      return new HeapVector(field, (FieldVector) decoded, path, dictionaries);
    }
  }

  private HeapVector(
      Field field, FieldVector vector, String path, DictionaryProvider dictionaries) {
    this.field = field;
    this.path = path;
    size = vector.getValueCount();
    type = vector.getField().getType();
    switch (type.getTypeID()) {
      case Null:
        type = ArrowType.Utf8.INSTANCE;
        validity = new byte[(size + 7) / 8];
        return;
      case Struct:
        for (FieldVector child : vector.getChildrenFromFields()) {
          children.add(of(child, path + "." + child.getName(), dictionaries));
        }
        break;
      case List:
      case LargeList:
      case FixedSizeList:
      case Map:
        children.add(of(vector.getChildrenFromFields().get(0), path, dictionaries));
        copyElementStarts(vector);
        break;
      default:
        copyScalars(vector);
    }
    if (size > 0 && vector.getNullCount() > 0) {
      validity = new byte[(size + 7) / 8];
      vector.getValidityBuffer().getBytes(0, validity);
    }
  }

  private void copyElementStarts(FieldVector list) {
    elementStarts = new int[size + 1];
    if (type instanceof ArrowType.FixedSizeList) {
      int length = ((ArrowType.FixedSizeList) type).getListSize();
      Arrays.setAll(elementStarts, row -> row * length);
    } else if (size > 0) {
      ArrowBuf offsets = list.getOffsetBuffer();
      long width = type instanceof ArrowType.LargeList ? Long.BYTES : Integer.BYTES;
      Arrays.setAll(elementStarts, row -> offsets.getInt(row * width));
    }
    type = type instanceof ArrowType.Map ? type : ArrowType.List.INSTANCE;
  }

  private void copyScalars(FieldVector vector) {
    if (vector instanceof BaseVariableWidthViewVector) {
      copyEach(((BaseVariableWidthViewVector) vector)::get, vector);
    } else if (vector instanceof FixedSizeBinaryVector) {
      copyEach(((FixedSizeBinaryVector) vector)::get, vector);
    } else if (type.isComplex() || type instanceof ArrowType.Interval) {
      throw unsupported();
    } else {
      values = new Column(Field.nullable("", type));
      Batch.copy(vector, values);
    }
    if (type instanceof ArrowType.LargeUtf8 || type instanceof ArrowType.Utf8View) {
      type = ArrowType.Utf8.INSTANCE;
    } else if (type instanceof ArrowType.LargeBinary
        || type instanceof ArrowType.BinaryView
        || type instanceof ArrowType.FixedSizeBinary) {
      type = ArrowType.Binary.INSTANCE;
    }
  }

  private void copyEach(IntFunction<byte[]> bytes, FieldVector vector) {
    for (int row = 0; row < size; row++) {
      if (!vector.isNull(row)) {
        values.append(bytes.apply(row));
      }
      values.endText();
    }
  }

  /** The refusal of this vector's type. */
  public IllegalArgumentException unsupported() {
    return new IllegalArgumentException(
        "Field "
            + Printable.escape(path)
            + " has the Arrow type "
            + type
            + ", which cannot be written");
  }

  public String name() {
    return field.getName();
  }

  /** The field, for messages. */
  public String path() {
    return path;
  }

  public ArrowType type() {
    return type;
  }

  /** What a Utf8 vector holds: plain text, a big number, or JSON of some kind. */
  public Kind textKind() {
    FieldType text = new FieldType(true, ArrowType.Utf8.INSTANCE, null, field.getMetadata());
    return ArrowFields.toType(new Field(name(), text, null)).kind();
  }

  /** Whether its values are JSON text, as opposed to strings. */
  public boolean holdsJson() {
    return type instanceof ArrowType.Utf8 && textKind() != Kind.STRING;
  }

  /** A struct's fields, a list's elements, or a map's struct of key and value. */
  public List<HeapVector> children() {
    return children;
  }

  public int size() {
    return size;
  }

  public boolean isNull(int row) {
    return validity != null && (validity[row >> 3] & (1 << (row & 7))) == 0;
  }

  /** Where a list or a map starts in its child. It ends where the next row's starts. */
  public int elementStart(int row) {
    return elementStarts[row];
  }

  /** The values of a vector that has no children. */
  public Column values() {
    return values;
  }

  /** Reads a vector of integers, dates or times. Only uint64 can come out below zero wrongly. */
  public IntToLongFunction longs() {
    Column column = values;
    int unused = Long.SIZE - bitWidth();
    return type instanceof ArrowType.Int && !((ArrowType.Int) type).getIsSigned()
        ? row -> column.word(row) << unused >>> unused
        : row -> column.word(row) << unused >> unused;
  }

  private int bitWidth() {
    return TypeLayout.getTypeLayout(type).getBufferLayouts().get(1).getTypeBitWidth();
  }

  /** The digits of a decimal, without its point. */
  public BigInteger unscaled(int row) {
    byte[] bigEndian = new byte[((ArrowType.Decimal) type).getBitWidth() / Byte.SIZE];
    int last = (row + 1) * bigEndian.length - 1;
    for (int i = 0; i < bigEndian.length; i++) {
      bigEndian[i] = values.bytes()[last - i];
    }
    return new BigInteger(bigEndian);
  }
}
