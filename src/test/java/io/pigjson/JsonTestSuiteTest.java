package io.pigjson;

import static io.pigjson.testing.Values.show;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import io.pigjson.arrow.JsonArrowReader;
import io.pigjson.testing.Batches;
import io.pigjson.testing.Contract;
import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.Oracle;
import io.pigjson.testing.Shared;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.junit.Rule;
import org.junit.Test;

/** Each file of nst/JSONTestSuite, as a value that is read and as one that is skipped. */
public class JsonTestSuiteTest {
  private static final List<String> BARE_NON_FINITE =
      Arrays.asList("n_number_NaN.json", "n_number_infinity.json", "n_number_minus_infinity.json");

  @Rule public final Workspace files = new Workspace();

  private static List<Path> suite(String prefix) throws IOException {
    List<Path> suite = Workspace.visibleFiles(Shared.path("json-test-suite"));
    suite.removeIf(
        file ->
            !(BARE_NON_FINITE.contains(file.getFileName().toString())
                    ? "y_"
                    : file.getFileName().toString())
                .startsWith(prefix));
    assertTrue(suite.size() > 90);
    return suite;
  }

  /** A record with the file's text at v.w, under the file's name. */
  private Path embed(Path file) throws IOException {
    String value = new String(Files.readAllBytes(file), ISO_8859_1);
    String name = file.getFileName().toString().replaceAll("\\W", "_");
    return files.write(name, ("{\"v\":{\"w\":" + value + "},\"z\":1}").getBytes(ISO_8859_1));
  }

  @Test
  public void validValuesAreReadAsJacksonReadsThem() throws Exception {
    for (Path file : suite("y_")) {
      Path input = embed(file);
      Object json = Oracle.parse(Workspace.read(file));
      String map = show(Contract.untyped(Collections.singletonMap("w", json)));
      assertEquals(
          file.toString(), "(" + map + ",1)", DirectLoad.of(input, "v:[],z:int", "").rows());
      Tuple text = (Tuple) DirectLoad.of(input, "v:(w:chararray)", "").tuples().get(0).get(0);
      Oracle.assertHolds(json, text.get(0));
      Oracle.assertHolds(
          Oracle.parse(Workspace.read(input)), Batches.rows(JsonArrowReader.open(input)).get(0));
    }
  }

  @Test
  public void validValuesAreSkipped() throws Exception {
    for (Path file : suite("y_")) {
      assertEquals(file.toString(), "(1)", DirectLoad.of(embed(file), "z:int", "").rows());
    }
  }

  @Test
  public void invalidValuesAreRefusedWhetherReadSkippedOrInferred() throws Exception {
    for (Path file : suite("n_")) {
      Path input = embed(file);
      for (String schema :
          new String[] {"v:[]", "v:(w:chararray)", "v:(w:{(x:double)})", "z:int", ""}) {
        DirectLoad.of(input, schema, "").assertRefused(input.getFileName().toString(), "line ");
      }
    }
  }
}
