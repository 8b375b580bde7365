package io.pigjson.testing;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;

/** Compares rows under an inferred schema with their JSON. Fields are keys in first-seen order. */
public final class InferredRows {
  private final Map<Object, InferredRows> members = new LinkedHashMap<>();
  private InferredRows elements;

  private InferredRows() {}

  public static void assertNothingIsLost(List<?> records, DirectLoad load)
      throws IOException, InterruptedException {
    InferredRows keys = new InferredRows();
    records.forEach(keys::add);
    ResourceSchema schema = load.resourceSchema();
    List<Tuple> rows = load.tuples();
    assertEquals(records.size(), rows.size());
    for (int i = 0; i < rows.size(); i++) {
      Oracle.assertHolds(records.get(i), keys.plain(rows.get(i), schema));
    }
  }

  private void add(Object json) {
    if (json instanceof Map) {
      ((Map<?, ?>) json)
          .forEach(
              (key, value) -> members.computeIfAbsent(key, k -> new InferredRows()).add(value));
    } else if (json instanceof List) {
      elements = elements == null ? new InferredRows() : elements;
      ((List<?>) json).forEach(elements::add);
    }
  }

  private Object plain(Object value, ResourceSchema inner) throws IOException {
    if (value instanceof Tuple) {
      assertEquals(members.size(), ((Tuple) value).size());
      Map<Object, Object> fields = new LinkedHashMap<>();
      for (Map.Entry<Object, InferredRows> member : members.entrySet()) {
        int index = fields.size();
        fields.put(
            member.getKey(),
            member
                .getValue()
                .plain(((Tuple) value).get(index), inner.getFields()[index].getSchema()));
      }
      return fields;
    } else if (value instanceof DataBag) {
      ResourceSchema tuple = inner.getFields()[0].getSchema();
      ResourceFieldSchema first = tuple.getFields()[0];
      List<Object> list = new ArrayList<>();
      for (Tuple element : (DataBag) value) {
        list.add(
            first.getName().equals("array_element")
                ? elements.plain(element.get(0), first.getSchema())
                : elements.plain(element, tuple));
      }
      return list;
    }
    return value instanceof DateTime ? Instant.ofEpochMilli(((DateTime) value).getMillis()) : value;
  }
}
