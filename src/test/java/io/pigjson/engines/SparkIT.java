package io.pigjson.engines;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class SparkIT {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void givesTheReport() throws Exception {
    Properties properties = new Properties();
    properties.setProperty(
        "mapreduce.input.fileinputformat.split.maxsize", String.valueOf(OrdersReport.BLOCK_SIZE));
    properties.setProperty("spark.ui.enabled", "false");
    try (PigSession pig = new PigSession("spark_local", properties)) {
      OrdersReport.check(
          pig, FileSystem.getLocal(new Configuration()), new Path(folder.getRoot().toURI()));
    }
  }

  /**
   * A Spark thread that has run no LOAD starts with an empty UDFContext, and Pig does not fill it
   * once a function has made an entry there. Many short tasks make Spark start such a thread.
   */
  @Test
  public void everyTaskAfterAShuffleWritesTheFieldNames() throws Exception {
    FileSystem fs = FileSystem.getLocal(new Configuration());
    Path home = new Path(folder.getRoot().toURI());
    List<String> input = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (int id = 10; id < 50; id++) {
      input.add("{\"id\":" + id + "}");
      expected.add("{\"id\":" + id + ",\"n\":1}");
    }
    Lines.write(fs, new Path(home, "in"), input, OrdersReport.BLOCK_SIZE);
    Properties properties = new Properties();
    properties.setProperty("spark.ui.enabled", "false");
    try (PigSession pig = new PigSession("spark_local", properties)) {
      assertTrue(
          pig.run(
              "a = LOAD '" + home + "/in' USING JsonLoader('id:long');",
              "b = GROUP a BY id PARALLEL 40;",
              "c = FOREACH b GENERATE group AS id, SIZE(a) AS n;",
              "STORE c INTO '" + home + "/out' USING JsonStorage();"));
    }
    assertEquals(expected, Lines.read(fs, new Path(home, "out")));
  }
}
