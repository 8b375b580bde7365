package io.pigjson.engines;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.hadoop.util.Tool;
import org.apache.pig.tools.pigstats.JobStats;
import org.apache.pig.tools.pigstats.PigStats;
import org.junit.ClassRule;
import org.junit.Test;

/** Pig and plain MapReduce on YARN, where each task is a JVM of its own with no flags for Arrow. */
public class YarnIT {
  @ClassRule public static final MiniCluster CLUSTER = MiniCluster.hdfsAndYarn();

  /** Enough that a task has flushed rows and rejects by the time it fails. */
  private static final int RECORDS = 60_000;

  private static final int ONE_BLOCK = 1 << 24;

  @Test
  public void givesTheReport() throws Exception {
    try (PigSession pig = new PigSession("mapreduce", CLUSTER.pigProperties())) {
      OrdersReport.check(pig, CLUSTER.fileSystem(), new Path("/report"));
    }
  }

  @Test
  public void theExampleMapReduceJobRunsFromTheJarAlone() throws Exception {
    String[] levels = {"INFO", "INFO", "INFO", "WARN", "ERROR"};
    List<String> input = new ArrayList<>();
    for (int id = 0; id < 200; id++) {
      input.add("{\"id\":" + id + ",\"level\":\"" + levels[id % levels.length] + "\"}");
    }
    input.add("{\"id\":200}");
    // Two blocks, with a record across the cut.
    Lines.write(CLUSTER.fileSystem(), new Path("/levels/in"), input, 4096);

    URL[] jar = {Paths.get(System.getProperty("register.jar")).toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(jar, getClass().getClassLoader())) {
      Configuration conf = CLUSTER.configuration();
      conf.setClassLoader(loader);
      Class<? extends Tool> example =
          loader.loadClass("io.pigjson.mapreduce.CountByLevel").asSubclass(Tool.class);
      Tool job = ReflectionUtils.newInstance(example, conf);
      assertEquals(0, job.run(new String[] {"/levels/in", "/levels/out"}));
    }

    assertEquals(
        Arrays.asList(
            "{\"level\":\"ERROR\",\"count\":40}",
            "{\"level\":\"INFO\",\"count\":120}",
            "{\"level\":\"UNKNOWN\",\"count\":1}",
            "{\"level\":\"WARN\",\"count\":40}"),
        Lines.read(CLUSTER.fileSystem(), new Path("/levels/out")));
  }

  @Test
  public void aTaskRetriedMidwayLeavesEachRecordAndEachRejectOnce() throws Exception {
    List<String> input = new ArrayList<>();
    List<String> records = new ArrayList<>();
    List<String> rejects = new ArrayList<>();
    for (int id = 0; id < RECORDS; id++) {
      if (id % 50 == 49) {
        input.add("{\"id\":" + id + ",");
        rejects.add("{\"id\":" + id + ",");
      } else {
        input.add("{\"id\":" + id + "}");
        records.add("{\"id\":" + id + ",\"attempt\":1}");
      }
    }
    Lines.write(CLUSTER.fileSystem(), new Path("/retry/in"), input, ONE_BLOCK);

    try (PigSession pig = new PigSession("mapreduce", CLUSTER.pigProperties())) {
      assertTrue(
          pig.run(
              "DEFINE Attempt io.pigjson.engines.FailAt('" + RECORDS * 2 / 3 + "');",
              "a = LOAD '/retry/in' USING JsonLoader('id:long',",
              "    '-onError skip -rejects /retry/rejects -blockSize 64k');",
              "b = FOREACH a GENERATE id, Attempt(id) AS attempt;",
              "STORE b INTO '/retry/out' USING JsonStorage();"));
    }

    Collections.sort(records);
    assertEquals(records, Lines.read(CLUSTER.fileSystem(), new Path("/retry/out")));
    List<String> rejected = new ArrayList<>();
    ObjectMapper mapper = new ObjectMapper();
    for (String line : Lines.read(CLUSTER.fileSystem(), new Path("/retry/rejects"))) {
      rejected.add(mapper.readTree(line).get("text").asText());
    }
    Collections.sort(rejects);
    Collections.sort(rejected);
    assertEquals(rejects, rejected);
  }

  @Test
  public void aFailedJobNamesItsCauseAndLeavesNothingToLoad() throws Exception {
    List<String> input = new ArrayList<>(Collections.nCopies(RECORDS, "{\"id\":1}"));
    Lines.write(CLUSTER.fileSystem(), new Path("/failed/in/good.json"), input, ONE_BLOCK);
    input = new ArrayList<>(input.subList(0, RECORDS / 2));
    input.add("{\"id\":\"oops\"}");
    Lines.write(CLUSTER.fileSystem(), new Path("/failed/in/bad.json"), input, ONE_BLOCK);
    Properties properties = CLUSTER.pigProperties();
    properties.setProperty("pig.splitCombination", "false");
    properties.setProperty("mapreduce.map.maxattempts", "1");
    // Lets the good file's task put its part straight into the output directory.
    properties.setProperty("mapreduce.fileoutputcommitter.algorithm.version", "2");
    // One task at a time, the larger file first: else Pig may report the killing of the other task.
    properties.setProperty("mapreduce.job.running.map.limit", "1");

    try (PigSession pig = new PigSession("mapreduce", properties)) {
      assertFalse(
          pig.run(
              "a = LOAD '/failed/in' USING JsonLoader('id:long');",
              "STORE a INTO '/failed/out' USING JsonStorage();"));
      JobStats job = PigStats.get().getJobGraph().getFailedJobs().get(0);
      String cause = String.valueOf(job.getException());
      assertTrue(cause, cause.contains("bad.json") && cause.contains("oops"));
    }

    for (String schema : new String[] {"", "'id:long'"}) {
      try (PigSession pig = new PigSession("mapreduce", properties)) {
        assertThrows(
            IOException.class,
            () -> pig.rows("LOAD '/failed/out' USING JsonLoader(" + schema + ")"));
      }
    }
  }
}
