package io.pigjson.testing;

import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertFalse;

import io.pigjson.arrow.JsonArrowReader;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.TimeStampVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.ListVector;
import org.apache.arrow.vector.complex.MapVector;
import org.apache.arrow.vector.complex.StructVector;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.util.Text;

/** Arrow's batches as Java's own values: structs and maps are maps, and timestamps are instants. */
public final class Batches {
  private Batches() {}

  /** Reads the rest of the rows, and closes the reader. */
  public static List<Map<String, Object>> rows(JsonArrowReader open) throws IOException {
    List<Map<String, Object>> rows = new ArrayList<>();
    try (JsonArrowReader reader = open) {
      while (reader.loadNextBatch()) {
        rows.addAll(rows(reader.getVectorSchemaRoot()));
      }
    }
    return rows;
  }

  public static List<Map<String, Object>> rows(VectorSchemaRoot batch) {
    return IntStream.range(0, batch.getRowCount())
        .mapToObj(row -> struct(batch.getFieldVectors(), row))
        .collect(toList());
  }

  private static Map<String, Object> struct(List<FieldVector> fields, int row) {
    Map<String, Object> values = new LinkedHashMap<>();
    fields.forEach(field -> values.put(field.getName(), value(field, row)));
    return values;
  }

  private static Object value(FieldVector vector, int row) {
    if (vector.isNull(row)) {
      return null;
    } else if (vector instanceof StructVector) {
      return struct(vector.getChildrenFromFields(), row);
    } else if (vector instanceof ListVector) {
      return items((ListVector) vector, row);
    } else if (vector instanceof TimeStampVector) {
      int unit = ((ArrowType.Timestamp) vector.getField().getType()).getUnit().ordinal();
      long perSecond = (long) Math.pow(1000, unit);
      long ticks = ((TimeStampVector) vector).get(row);
      return Instant.ofEpochSecond(
          ticks / perSecond, ticks % perSecond * (1_000_000_000 / perSecond));
    }
    Object value = vector.getObject(row);
    return value instanceof Text ? value.toString() : value;
  }

  private static Object items(ListVector list, int row) {
    FieldVector items = list.getDataVector();
    Map<Object, Object> entries = new LinkedHashMap<>();
    List<Object> elements = new ArrayList<>();
    for (int i = list.getElementStartIndex(row); i < list.getElementEndIndex(row); i++) {
      if (list instanceof MapVector) {
        List<FieldVector> pair = items.getChildrenFromFields();
        assertFalse("A key is repeated", entries.containsKey(value(pair.get(0), i)));
        entries.put(value(pair.get(0), i), value(pair.get(1), i));
      } else {
        elements.add(value(items, i));
      }
    }
    return list instanceof MapVector ? entries : elements;
  }
}
