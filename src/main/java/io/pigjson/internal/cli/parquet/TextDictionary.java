package io.pigjson.internal.cli.parquet;

import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.Words;
import java.util.Arrays;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.dictionary.DictionaryValuesWriter.PlainBinaryDictionaryValuesWriter;
import org.apache.parquet.column.values.factory.DefaultValuesWriterFactory;
import org.apache.parquet.column.values.fallback.FallbackValuesWriter;
import org.apache.parquet.column.values.plain.PlainValuesWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Parquet's dictionary of strings, with a compact index in front. Parquet's own lookup follows two
 * pointers for each probe, and was a quarter of a conversion's time.
 */
final class TextDictionary extends PlainBinaryDictionaryValuesWriter {
  private static final int FIRST_SLOTS = 64;

  /** Every entry, end to end. */
  private final ByteBuilder texts = new ByteBuilder();

  /** Where each entry starts, by id, and where the last ends. */
  private int[] starts = new int[FIRST_SLOTS];

  /** Open addressing. A slot is a hash in its high half and an id plus one in its low half. */
  private long[] slots = new long[FIRST_SLOTS];

  @SuppressWarnings(
      "deprecation") // the encoding of version 1 pages, which Parquet writes by default
  private TextDictionary(ParquetProperties properties) {
    super(
        properties.getDictionaryPageSizeThreshold(),
        Encoding.PLAIN_DICTIONARY,
        Encoding.PLAIN_DICTIONARY,
        properties.getAllocator());
  }

  @Override
  public void writeBytes(Binary value) {
    // The value is put after the entries, and stays there if it is a new one.
    int at = texts.size();
    int length = value.length();
    byte[] bytes = texts.reserve(length);
    value.toByteBuffer().get(bytes, at, length);
    int hash = Long.hashCode(Words.hash(bytes, at, length));
    int mask = slots.length - 1;
    int slot = hash & mask;
    for (; slots[slot] != 0; slot = (slot + 1) & mask) {
      int id = (int) slots[slot] - 1;
      if ((int) (slots[slot] >> 32) == hash
          && starts[id + 1] - starts[id] == length
          && Words.same(bytes, starts[id], bytes, at, length)) {
        encodedValues.add(id);
        return;
      }
    }
    super.writeBytes(value);
    int count = getDictionarySize();
    texts.setSize(at + length);
    starts[count] = texts.size();
    slots[slot] = ((long) hash << 32) | count;
    if (2 * count > mask) {
      grow();
    }
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    starts = Arrays.copyOf(starts, slots.length);
    int mask = slots.length - 1;
    for (long entry : old) {
      if (entry != 0) {
        int slot = (int) (entry >> 32) & mask;
        while (slots[slot] != 0) {
          slot = (slot + 1) & mask;
        }
        slots[slot] = entry;
      }
    }
  }

  @Override
  protected void clearDictionaryContent() {
    super.clearDictionaryContent();
    texts.setSize(0);
    Arrays.fill(slots, 0);
  }

  /** Parquet's usual writers, with this dictionary for strings. */
  static final class Factory extends DefaultValuesWriterFactory {
    private @Nullable ParquetProperties properties;

    @Override
    public void initialize(ParquetProperties given) {
      super.initialize(given);
      properties = given;
    }

    @Override
    public ValuesWriter newValuesWriter(ColumnDescriptor column) {
      if (properties == null
          || column.getPrimitiveType().getPrimitiveTypeName() != PrimitiveTypeName.BINARY) {
        return super.newValuesWriter(column);
      }
      return FallbackValuesWriter.of(
          new TextDictionary(properties),
          new PlainValuesWriter(
              properties.getInitialSlabSize(),
              properties.getPageSizeThreshold(),
              properties.getAllocator()));
    }
  }
}
