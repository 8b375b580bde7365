package io.pigjson;

import static io.pigjson.testing.Workspace.json;
import static org.junit.Assert.assertEquals;

import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.Rule;
import org.junit.Test;

/** An absent key is null: a record gives the row of its twin that spells out every null. */
public class SparseRecordsPropertyTest {
  private static final String FIELDS =
      "n:int, b:boolean, s:chararray, t:datetime, m:[int], one:{(x:int)}";
  private static final String SCHEMA =
      FIELDS + ", nested:(" + FIELDS + "), many:{(" + FIELDS + ")}";

  @Rule public final Workspace files = new Workspace();

  private final Random random = new Random(1);
  private final StringBuilder sparse = new StringBuilder();
  private final StringBuilder full = new StringBuilder();

  @Test
  public void atAnyDensityAndBlockSize() throws Exception {
    for (int row = 0; row < 6000; row++) {
      double density = new double[] {0.004, 0.5, 0.05, 0.95}[row / 500 % 4];
      String[] twins = object(density, true);
      if (random.nextInt(50) == 0) {
        // A record that is taken back must leave nothing behind.
        String other = object(0.5, true)[0];
        sparse.append(other, 0, other.length() - 1).append('\n');
      }
      sparse.append(twins[0]).append('\n');
      full.append(twins[1]).append('\n');
    }
    String expected = DirectLoad.of(files.write("full", json(full.toString())), SCHEMA, "").rows();
    for (String size : new String[] {"300", "5k", "1m"}) {
      String options = "-layout lines -onError skip -maxErrors 1000 -blockSize " + size;
      assertEquals(
          expected,
          DirectLoad.of(files.write(size, json(sparse.toString())), SCHEMA, options).rows());
    }
  }

  /** An object without its nulls, and the same with them. */
  private String[] object(double density, boolean top) {
    int n = random.nextInt(60);
    List<String[]> members = new ArrayList<>();
    members.add(new String[] {"n", "" + n});
    members.add(new String[] {"b", "" + (n % 2 == 0)});
    members.add(new String[] {"s", "'text " + n + "'"});
    members.add(new String[] {"t", "'2026-01-02T03:04:" + (10 + n % 50) + "+01:00'"});
    members.add(new String[] {"m", "{'k':" + n + "}"});
    members.add(new String[] {"one", "[{}," + n + "]", "[{'x':null}," + n + "]"});
    if (top) {
      String[] first = object(density, false);
      String[] second = object(density, false);
      members.add(new String[] {"nested", first[0], first[1]});
      members.add(
          new String[] {
            "many", "[" + first[0] + "," + second[0] + "]", "[" + first[1] + "," + second[1] + "]"
          });
    }
    StringJoiner without = new StringJoiner(",", "{", "}");
    StringJoiner with = new StringJoiner(",", "{", "}");
    for (String[] member : members) {
      String key = "'" + member[0] + "':";
      boolean present = random.nextDouble() < density;
      // The last duplicate wins.
      for (int times = present ? 1 + random.nextInt(20) / 19 : 0; times > 0; times--) {
        without.add(key + member[1]);
      }
      with.add(key + (present ? member[member.length - 1] : "null"));
    }
    return new String[] {without.toString(), with.toString()};
  }
}
