package io.pigjson.engines;

import static org.junit.Assert.assertEquals;

import java.util.Properties;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.ClassRule;
import org.junit.Test;

/** Pig's local mode on HDFS, with a task for each block. */
public class HdfsIT {
  @ClassRule public static final MiniCluster CLUSTER = MiniCluster.hdfs();

  @Test
  public void givesTheReportFromBlocksThatCutRecords() throws Exception {
    FileSystem fs = CLUSTER.fileSystem();
    Properties properties = new Properties();
    properties.setProperty("pig.splitCombination", "false");
    try (PigSession pig = new PigSession("local", properties)) {
      OrdersReport.check(pig, fs, new Path("/report"));
    }
    Path orders = new Path("/report/orders/region=r1/orders.json");
    assertEquals(4, fs.getFileBlockLocations(orders, 0, Long.MAX_VALUE).length);
  }
}
