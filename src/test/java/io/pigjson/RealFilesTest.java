package io.pigjson;

import static org.junit.Assert.assertEquals;

import io.pigjson.arrow.JsonArrowReader;
import io.pigjson.testing.Batches;
import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.InferredRows;
import io.pigjson.testing.Oracle;
import io.pigjson.testing.Shared;
import io.pigjson.testing.Workspace;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.Test;

/** Public files, loaded with no schema. */
public class RealFilesTest {
  private static void assertLoads(int rows, List<?> records, Path file, String options)
      throws Exception {
    assertEquals(rows, records.size());
    InferredRows.assertNothingIsLost(records, DirectLoad.of(file, "", options).splitSize(200_000));
    Oracle.assertHolds(records, Batches.rows(JsonArrowReader.open(file, options)));
  }

  @Test
  public void zeekConnectionsLoseNoValue() throws Exception {
    Path file = Shared.path("real/zeek_conn.json");
    assertLoads(50, Oracle.parseAll(Workspace.read(file)), file, "");
  }

  @Test
  public void earthquakesLoseNoValue() throws Exception {
    Path file = Shared.path("real/earthquakes.json");
    Map<?, ?> envelope = (Map<?, ?>) Oracle.parse(Workspace.read(file));
    assertLoads(1707, (List<?>) envelope.get("features"), file, "-records /features");
    InferredRows.assertNothingIsLost(Collections.singletonList(envelope), DirectLoad.of(file));
  }

  @Test
  public void mongoRestaurantsLoseNoValue() throws Exception {
    Path file = Shared.path("real/mongo_restaurant.json");
    assertLoads(2548, Oracle.parseAll(Workspace.read(file)), file, "");
  }
}
