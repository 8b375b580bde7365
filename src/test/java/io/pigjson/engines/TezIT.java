package io.pigjson.engines;

import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class TezIT {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test(timeout = 60_000)
  public void givesTheReport() throws Exception {
    Properties properties = new Properties();
    properties.setProperty(
        "mapreduce.input.fileinputformat.split.maxsize", String.valueOf(OrdersReport.BLOCK_SIZE));
    properties.setProperty("tez.am.tez-ui.webservice.enable", "false");
    // Local Tez can hang for ten minutes while it retries a failed task.
    properties.setProperty("tez.am.task.max.failed.attempts", "1");
    try (PigSession pig = new PigSession("tez_local", properties)) {
      OrdersReport.check(
          pig, FileSystem.getLocal(new Configuration()), new Path(folder.getRoot().toURI()));
    }
  }
}
