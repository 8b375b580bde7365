package io.pigjson;

import static io.pigjson.testing.Values.showAll;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;

import io.pigjson.testing.Contract;
import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.Oracle;
import io.pigjson.testing.RandomJson;
import io.pigjson.testing.Values;
import io.pigjson.testing.Workspace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.pig.data.Tuple;
import org.junit.Rule;
import org.junit.Test;

/** Under {@code -onError skip}, damaged lines cost themselves and nothing else. */
public class DamagePropertyTest {
  @Rule public final Workspace files = new Workspace();

  @Test
  public void exactlyTheIntactRecordsComeWithMatchingCountersAndRejects() throws Exception {
    for (int seed = 0; seed < Integer.getInteger("seeds", 60); seed++) {
      check(seed);
    }
  }

  private void check(int seed) throws Exception {
    Random random = new Random(seed * 7919L);
    RandomJson json = new RandomJson(random);
    String lineEnd = json.pick("\n", "\r\n");
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    List<Tuple> expected = new ArrayList<>();
    List<Integer> offsets = new ArrayList<>();
    int dropped = 0;
    for (int line = 0, lines = 4 + random.nextInt(30); line < lines; line++) {
      boolean misfit = random.nextInt(10) == 0;
      String record = json.record(seed, false);
      byte[] text =
          ("{\"n\":" + line + (misfit ? ".5" : "") + ",\"m\":" + record + "}").getBytes(UTF_8);
      boolean damaged = random.nextInt(line == 0 ? 2 : 4) == 0 && line != lines - 2;
      if (damaged || misfit) {
        offsets.add(file.size());
      }
      if (damaged) {
        dropped++;
      } else {
        expected.add(Values.tuple(misfit ? null : line, Contract.untyped(Oracle.parse(record))));
      }
      file.write(damaged ? damage(text, random) : text);
      file.write(lineEnd.getBytes(UTF_8));
    }
    Path input = files.input(file.toByteArray());
    Path rejects = files.fresh("rejects");
    DirectLoad load =
        DirectLoad.of(
                input,
                "n:int,m:[]",
                "-onError skip -rejects " + rejects + " -blockSize " + (1 + random.nextInt(500)))
            .splitSize(100 + random.nextInt(file.size()));
    String context = "Seed " + seed;
    assertEquals(context, showAll(expected), load.rows());
    assertEquals(context, expected.size(), load.counter("RECORDS_READ"));
    assertEquals(context, dropped, load.counter("RECORDS_DROPPED"));
    assertEquals(context, offsets.size() - dropped, load.counter("VALUES_NULLED"));
    assertEquals(context, offsets, offsetsIn(rejects));
    assertEquals(
        context,
        expected.size(),
        DirectLoad.of(input, "n:int,m:[]", "-onError skip")
            .columns(0)
            .splitSize(61)
            .tuples()
            .size());
    assertEquals(
        context, expected.size(), DirectLoad.of(input, "", "-onError skip").tuples().size());
  }

  /** The line cut short, or with one byte changed, so that Jackson refuses it. */
  private static byte[] damage(byte[] line, Random random) {
    while (true) {
      int at = random.nextInt(line.length);
      byte[] damaged = random.nextBoolean() ? Arrays.copyOf(line, at + 1) : line.clone();
      if (damaged.length == line.length) {
        damaged[at] = "\"\\{}[],:x\0\u00ff\u00c3".getBytes(ISO_8859_1)[random.nextInt(12)];
      }
      try {
        Oracle.parseAll(Oracle.decode(damaged));
      } catch (IOException refusal) {
        if (!String.valueOf(refusal.getMessage()).contains("surrogate")) {
          return damaged;
        }
      }
    }
  }

  private static List<Integer> offsetsIn(Path rejects) throws IOException {
    List<Integer> offsets = new ArrayList<>();
    if (Files.exists(rejects)) {
      for (String line : Workspace.linesIn(rejects)) {
        offsets.add(Integer.valueOf(((Map<?, ?>) Oracle.parse(line)).get("offset").toString()));
      }
    }
    Collections.sort(offsets);
    return offsets;
  }
}
