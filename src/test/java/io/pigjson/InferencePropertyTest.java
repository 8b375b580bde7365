package io.pigjson;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;

import io.pigjson.arrow.JsonArrowReader;
import io.pigjson.testing.Batches;
import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.DirectStore;
import io.pigjson.testing.InferredRows;
import io.pigjson.testing.Oracle;
import io.pigjson.testing.RandomJson;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.arrow.vector.types.pojo.Field;
import org.junit.Rule;
import org.junit.Test;

/** Any records load under their own inferred schema, however they are spread over files. */
public class InferencePropertyTest {
  private static final int SEEDS = Integer.getInteger("seeds", 100);

  @Rule public final Workspace files = new Workspace();

  private static List<String> records(int seed) {
    RandomJson json = new RandomJson(new Random(seed * 7919L));
    List<String> records =
        Stream.generate(() -> json.record(seed, seed % 3 == 0))
            .limit(1 + seed % 25)
            .collect(toList());
    records.add("{\"last\":1}");
    return records;
  }

  @Test
  public void noValueIsLostInPigOrInArrow() throws Exception {
    for (int seed = 0; seed < SEEDS; seed++) {
      String text = String.join("\n", records(seed));
      Path input = files.input(text);
      String options = "-blockSize " + (1 + seed * 3);
      InferredRows.assertNothingIsLost(Oracle.parseAll(text), DirectLoad.of(input, "", options));
      Oracle.assertHolds(Oracle.parseAll(text), Batches.rows(JsonArrowReader.open(input, options)));
    }
  }

  @Test
  public void inferredRowsSurviveStoreAndLoad() throws Exception {
    for (int seed = 0; seed < SEEDS; seed++) {
      DirectLoad load = DirectLoad.of(files.input(String.join("\n", records(seed))));
      Path out =
          new DirectStore(files.fresh("out"), "").store(load.resourceSchema(), load.tuples());
      assertEquals("Seed " + seed, load.rows(), DirectLoad.of(out).rows());
    }
  }

  @Test
  public void anotherSpreadOverFilesGivesTheSameTypes() throws Exception {
    for (int seed = 0; seed < SEEDS; seed++) {
      List<String> records = records(seed);
      Path whole = files.input(String.join("\n", records));
      assertEquals(
          "Seed " + seed, DirectLoad.of(whole).schema(), DirectLoad.of(spread(records)).schema());
      Collections.shuffle(records, new Random(seed));
      assertEquals("Seed " + seed, typesByKey(whole), typesByKey(spread(records)));
    }
  }

  private Path spread(List<String> records) throws IOException {
    Path directory = files.fresh("in");
    for (int from = 0; from < records.size(); from += 4) {
      files.write(
          directory.resolve(100 + from + ".json").toString(),
          String.join("\n", records.subList(from, Math.min(from + 4, records.size()))));
    }
    return directory;
  }

  private static String typesByKey(Path input) throws IOException {
    try (JsonArrowReader reader = JsonArrowReader.open(input)) {
      return sorted(reader.getVectorSchemaRoot().getSchema().getFields());
    }
  }

  private static String sorted(List<Field> fields) {
    return fields.stream()
        .map(field -> field.getName() + ":" + field.getType() + sorted(field.getChildren()))
        .sorted()
        .collect(joining(",", "<", ">"));
  }
}
