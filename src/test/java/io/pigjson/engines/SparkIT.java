package io.pigjson.engines;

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
}
