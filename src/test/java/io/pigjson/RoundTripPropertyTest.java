package io.pigjson;

import static io.pigjson.testing.Values.showAll;
import static org.junit.Assert.assertEquals;

import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.DirectStore;
import io.pigjson.testing.Oracle;
import io.pigjson.testing.RandomRelation;
import io.pigjson.testing.Values;
import io.pigjson.testing.Workspace;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;

/** STORE and then LOAD is the identity, for seeded schemas and values. */
@RunWith(Parameterized.class)
public class RoundTripPropertyTest {
  @Rule public final Workspace files = new Workspace();

  @Parameter public String options;

  @Parameters(name = "{0}")
  public static List<String> writingOptions() {
    return Arrays.asList(
        "",
        "-omitNulls",
        "-bareArrays",
        "-shortNames",
        "-binary base64",
        "-key \"id=the \\\"id\\\"\"",
        "-timestampFormat \"dd/MM/uuuu HH:mm:ss.SSS XXX\"",
        "-omitNulls -bareArrays -shortNames -binary base64 -key id=@id");
  }

  @Test
  public void tuplesAndSchemaComeBackEqual() throws Exception {
    for (int seed = 0; seed < Integer.getInteger("seeds", 30); seed++) {
      RandomRelation relation =
          new RandomRelation(seed * 7919L + options.hashCode(), options.contains("base64"));
      Path out = new DirectStore(files.fresh("out"), options).store(relation.schema, relation.rows);
      List<String> lines = Workspace.linesIn(out);
      String context = "Seed " + seed + ", " + relation.schemaText + ", " + lines;
      assertEquals(context, relation.rows.size(), Oracle.parseAll(String.join("\n", lines)).size());
      assertEquals(context, Values.describe(relation.schema), DirectLoad.of(out).schema());
      assertEquals(context, showAll(relation.rows), DirectLoad.of(out).rows());
      assertEquals(
          context,
          showAll(relation.rows),
          DirectLoad.of(out, relation.schemaText, "-blockSize 50").rows());
    }
  }
}
