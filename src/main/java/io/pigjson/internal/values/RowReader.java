package io.pigjson.internal.values;

import io.pigjson.internal.column.ArrowFields;
import io.pigjson.internal.column.Batch;
import io.pigjson.internal.column.Column;
import io.pigjson.internal.decode.RecordSchema;
import io.pigjson.internal.read.Allocators;
import io.pigjson.internal.read.BatchReader;
import io.pigjson.internal.read.ReadPlan;
import io.pigjson.internal.schema.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.types.pojo.Field;
import org.jspecify.annotations.Nullable;

/**
 * Makes one object of each row of a read's Arrow batches.
 *
 * <p>A batch's vectors are copied out and freed within the call that loads them. So no off-heap
 * memory is held between calls, and none is lost when Pig abandons a reader after a LIMIT.
 */
public final class RowReader {
  /** Rows are made a slice at a time, so that the caller finds them in the processor's cache. */
  private static final int SLICE_CELLS = 1024;

  private static final int FEWEST_SLICE_ROWS = 16;

  private final BatchReader batches;
  private final List<FieldVector> vectors = new ArrayList<>();
  private final Column columns;
  private final StructMaker maker;
  private @Nullable Object[] rows = new Object[0];
  private int next;
  private final int sliceRows;

  /** How many of the batch's rows have been made. */
  private int made;

  public RowReader(BatchReader batches, ReadPlan plan, ValueModel model) {
    this.batches = batches;
    RecordSchema schema = plan.schema();
    Type output = schema.output();
    Field struct = ArrowFields.of("", output, schema.target());
    struct.getChildren().forEach(field -> vectors.add(field.createVector(Allocators.root())));
    columns = new Column(struct);
    int[] wanted = schema.wanted();
    Makers makers = new Makers(model);
    IntFunction<ValueMaker> makerOfField =
        i -> {
          Type type = schema.type().fields().get(wanted[i]).type();
          Set<String> keys = schema.mapKeys(wanted[i]);
          return keys == null
              ? makers.of(type, columns.child(i))
              : new PrunedMapMaker(type, columns.child(i), makers, keys, batches::options);
        };
    maker = new StructMaker(output, columns, model, makerOfField);
    sliceRows = Math.max(FEWEST_SLICE_ROWS, SLICE_CELLS / (output.size() + 1));
  }

  /** The next row, as the model's struct; null at the end. */
  public @Nullable Object next() throws IOException {
    return next < rows.length || nextSlice() ? rows[next++] : null;
  }

  private boolean nextSlice() throws IOException {
    if (made == columns.rows() && !nextBatch()) {
      return false;
    }
    int from = made;
    made = Math.min(from + sliceRows, columns.rows());
    rows = maker.make(from, made);
    next = 0;
    return true;
  }

  private boolean nextBatch() throws IOException {
    try (Batch batch = batches.next()) {
      if (batch == null) {
        return false;
      }
      batch.loadInto(vectors);
      Batch.copy(vectors, batch.rows(), columns);
    } finally {
      vectors.forEach(FieldVector::clear);
    }
    made = 0;
    return true;
  }
}
