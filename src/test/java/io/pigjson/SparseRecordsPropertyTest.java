package io.pigjson;

import static io.pigjson.testing.Values.bag;
import static io.pigjson.testing.Values.tuple;
import static io.pigjson.testing.Workspace.json;
import static org.junit.Assert.assertEquals;

import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.Values;
import io.pigjson.testing.Workspace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.junit.Rule;
import org.junit.Test;

/** An absent key is null, as is one that is spelled out as null. */
public class SparseRecordsPropertyTest {
  private static final String FIELDS =
      "n:int, b:boolean, s:chararray, t:datetime, m:[int], one:{(x:int)}";
  private static final String SCHEMA =
      FIELDS + ", nested:(" + FIELDS + "), many:{(" + FIELDS + ")}";

  @Rule public final Workspace files = new Workspace();

  private final Random random = new Random(1);

  @Test
  public void atAnyDensityAndBlockSize() throws Exception {
    StringBuilder sparse = new StringBuilder();
    StringBuilder full = new StringBuilder();
    List<Object> rows = new ArrayList<>();
    for (int row = 0; row < 6000; row++) {
      Sample record = object(new double[] {0.004, 0.5, 0.05, 0.95}[row / 500 % 4], true);
      if (random.nextInt(50) == 0) {
        // A record that is taken back must leave nothing behind.
        String other = object(0.5, true).sparse;
        sparse.append(other, 0, other.length() - 1).append('\n');
      }
      sparse.append(record.sparse).append('\n');
      full.append(record.full).append('\n');
      rows.add(record.value);
    }
    String expected = Values.showAll(rows);
    assertEquals(
        expected, DirectLoad.of(files.write("full", json(full.toString())), SCHEMA, "").rows());
    for (String size : new String[] {"300", "5k", "1m"}) {
      String options = "-layout lines -onError skip -maxErrors 1000 -blockSize " + size;
      assertEquals(
          expected,
          DirectLoad.of(files.write(size, json(sparse.toString())), SCHEMA, options).rows());
    }
  }

  private Sample object(double density, boolean top) {
    StringJoiner sparse = new StringJoiner(",", "{", "}");
    StringJoiner full = new StringJoiner(",", "{", "}");
    List<Object> values = new ArrayList<>();
    members(density, top)
        .forEach(
            (name, member) -> {
              String key = "'" + name + "':";
              boolean present = random.nextDouble() < density;
              // The last duplicate wins.
              for (int times = present ? 1 + random.nextInt(20) / 19 : 0; times > 0; times--) {
                sparse.add(key + member.sparse);
              }
              full.add(key + (present ? member.full : "null"));
              values.add(present ? member.value : null);
            });
    return new Sample(sparse.toString(), full.toString(), tuple(values.toArray()));
  }

  private Map<String, Sample> members(double density, boolean top) {
    int n = random.nextInt(60);
    String time = "2026-01-02T03:04:" + (10 + n % 50) + "+01:00";
    Map<String, Sample> members = new LinkedHashMap<>();
    members.put("n", new Sample("" + n, n));
    members.put("b", new Sample("" + (n % 2 == 0), n % 2 == 0));
    members.put("s", new Sample("'text " + n + "'", "text " + n));
    members.put("t", new Sample("'" + time + "'", DateTime.parse(time)));
    members.put("m", new Sample("{'k':" + n + "}", Collections.singletonMap("k", n)));
    members.put(
        "one",
        new Sample(
            "[{}," + n + "]", "[{'x':null}," + n + "]", bag(tuple((Object) null), tuple(n))));
    if (top) {
      Sample first = object(density, false);
      Sample second = object(density, false);
      members.put("nested", first);
      members.put(
          "many",
          new Sample(
              "[" + first.sparse + "," + second.sparse + "]",
              "[" + first.full + "," + second.full + "]",
              bag((Tuple) first.value, (Tuple) second.value)));
    }
    return members;
  }

  /** A value, its JSON without the nulls, and its JSON with them. */
  private static final class Sample {
    final String sparse;
    final String full;
    final Object value;

    Sample(String sparse, String full, Object value) {
      this.sparse = sparse;
      this.full = full;
      this.value = value;
    }

    Sample(String json, Object value) {
      this(json, json, value);
    }
  }
}
