package io.pigjson;

import static io.pigjson.testing.CountingFileSystem.CLOSED;
import static io.pigjson.testing.CountingFileSystem.LISTINGS;
import static io.pigjson.testing.CountingFileSystem.OPENED;
import static io.pigjson.testing.Workspace.json;
import static org.apache.commons.lang3.StringUtils.repeat;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import io.pigjson.internal.read.Allocators;
import io.pigjson.testing.Compression;
import io.pigjson.testing.CountingFileSystem;
import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.LocalPig;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.tools.pigstats.PigStats;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;

/** What a LOAD asks of the file system, and what it gives back. */
public class ResourcesTest {
  @Rule public final Workspace files = new Workspace();

  @Rule
  public final LocalPig pig =
      new LocalPig(files).set(CountingFileSystem.PROPERTY, CountingFileSystem.class.getName());

  @Before
  public void resetCounts() {
    CountingFileSystem.reset();
  }

  private void writeSmallFiles(int count) throws IOException {
    for (int i = 0; i < count; i++) {
      files.lines("in/" + i, "{'n':" + i + "}");
    }
  }

  private DirectLoad counted(String schema, String options) throws IOException {
    return DirectLoad.of("counted://" + files.path("in"), schema, options)
        .set(CountingFileSystem.PROPERTY, CountingFileSystem.class.getName());
  }

  @Test
  public void thousandsOfSmallFilesMakeOneTask() throws Exception {
    writeSmallFiles(2000);
    PigStats stats =
        pig.run(
            "a = LOAD '$dir/in' USING JsonLoader();",
            "STORE a INTO '$dir/out' USING JsonStorage();");
    assertEquals(1, stats.getJobGraph().getJobList().get(0).getNumberMaps());
    assertEquals(2000, new HashSet<>(Workspace.linesIn(files.path("out"))).size());
  }

  @Test
  public void pigsPropertiesLimitTheCombining() throws Exception {
    writeSmallFiles(10);
    assertEquals(5, counted("n:int", "").set("pig.maxCombinedSplitSize", 16).splits().size());
    assertEquals(10, counted("n:int", "").set("pig.splitCombination", false).splits().size());
  }

  @Test
  public void planningWithADeclaredSchemaListsOnceAndOpensNothing() throws Exception {
    writeSmallFiles(100);
    assertEquals(1, counted("n:int", "").splits().size());
    assertEquals(1, LISTINGS.get());
    assertEquals(0, OPENED.get());
  }

  @Test
  public void inferenceOpensNoMoreFilesThanItsSampleAllows() throws Exception {
    writeSmallFiles(1000);
    assertEquals("n:long", counted("", "-sample 1m").schema());
    assertTrue(OPENED + " files were opened", OPENED.get() <= 100);
  }

  @Test
  public void inferenceRunsOnceHoweverOftenPigAsks() throws Exception {
    writeSmallFiles(20);
    String[] script = {
      "a = LOAD 'counted://$dir/in' USING JsonLoader();",
      "b = FILTER a BY n == 7;",
      "c = FOREACH b GENERATE n + 1 AS m;"
    };
    assertEquals("m:long", pig.describe(script));
    assertEquals("(8L)", pig.rows(script));
    assertEquals("Once to infer and once to read", 2 * 20, OPENED.get());
    assertTrue("Once to plan and once for the splits, not " + LISTINGS, LISTINGS.get() <= 2);
  }

  @Test
  public void statisticsGiveTheSizeOfTheInput() throws Exception {
    writeSmallFiles(10);
    assertEquals(
        Long.valueOf(80),
        new JsonLoader()
            .getStatistics(files.path("in").toString(), Job.getInstance())
            .getSizeInBytes());
  }

  @Test
  public void filesAndMemoryAreReleasedAtTheEndAndOnAnError() throws Exception {
    files.write("in/1", json(repeat("{'n':1}\n", 200_000)));
    files.write("in/2.gz", Compression.compress("gz", json("{'n':1}\n{'n':'x'}\n")));
    assertEquals(200_002, counted("", "-sample 64k").splitSize(500_000).tuples().size());
    counted("n:int", "").assertRefused("2.gz");
    counted("misnamed:int", "").assertRefused("misnamed");
    assertEquals(OPENED.get(), CLOSED.get());
    assertEquals(0, Allocators.root().getAllocatedMemory());
  }

  @Test
  public void twoHundredLoadsWithALimitLeakNoMemoryThreadOrFile() throws Exception {
    files.write("in/1", json(repeat("{'n':1}\n", 200_000)));
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    for (int i = 0; i < 200; i++) {
      assertEquals(
          "(1)",
          pig.rows("a = LOAD 'counted://$dir/in' USING JsonLoader('n:int');", "b = LIMIT a 1;"));
      assertEquals(0, Allocators.root().getAllocatedMemory());
    }
    // Pig closes no reader after a LIMIT. Each new one closes those that the collector has found.
    for (int attempt = 0; attempt < 10 && OPENED.get() - CLOSED.get() > 2; attempt++) {
      System.gc();
      counted("n:int", "").forEach(row -> {});
    }
    assertTrue(OPENED + " opened, " + CLOSED + " closed", OPENED.get() - CLOSED.get() <= 2);
    Set<Thread> started = new HashSet<>(Thread.getAllStackTraces().keySet());
    started.removeAll(before);
    assertTrue(started.toString(), started.size() < 10);
  }
}
