package io.pigjson.internal.cli.input;

import io.pigjson.internal.column.ArrowFields;
import io.pigjson.internal.column.Batch;
import io.pigjson.internal.column.Target;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.read.Allocators;
import io.pigjson.internal.read.BatchReader;
import io.pigjson.internal.read.ReadListener;
import io.pigjson.internal.read.ReadPlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.types.pojo.Field;

/** The rows that the core parses. */
public final class TextRows implements Rows {
  private final List<FieldVector> vectors = new ArrayList<>();
  private final List<Field> fields;
  private final BatchReader batches;
  private int count;

  public TextRows(ReadPlan plan, List<Part> parts, ReadListener listener) {
    BufferAllocator allocator = Allocators.root();
    fields = ArrowFields.of(plan.schema().output(), Target.ARROW);
    for (Field field : fields) {
      vectors.add(field.createVector(allocator));
    }
    batches = new BatchReader(plan, parts, plan.options().threads(), allocator, listener);
  }

  @Override
  public List<FieldVector> vectors() {
    return vectors;
  }

  @Override
  public List<Field> fields() {
    return fields;
  }

  @Override
  public DictionaryProvider dictionaries() {
    return new DictionaryProvider.MapDictionaryProvider();
  }

  @Override
  public boolean next() throws IOException {
    try (Batch batch = batches.next()) {
      if (batch != null) {
        batch.loadInto(vectors);
        count = batch.rows();
      }
      return batch != null;
    }
  }

  @Override
  public int count() {
    return count;
  }

  @Override
  public long bytesRead() {
    return batches.bytesRead();
  }

  @Override
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>(batches.warnings());
    long surrogates = batches.counts().surrogatesReplaced();
    if (surrogates > 0) {
      warnings.add(surrogates + " lone surrogate escape(s) became U+FFFD.");
    }
    return warnings;
  }

  @Override
  public void close() throws IOException {
    vectors.forEach(FieldVector::close);
    batches.close();
  }
}
