package io.pigjson.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;
import static org.junit.Assert.assertEquals;

import io.pigjson.release.Outcome;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.Rule;
import org.junit.Test;

public class CommandLineHdfsIT {
  @Rule public final MiniCluster cluster = MiniCluster.hdfs();

  private static Outcome launch(String... args) throws Exception {
    List<String> command = new ArrayList<>(asList(args));
    command.add(0, "bin/pig-arrow-json");
    return Outcome.of(new ProcessBuilder(command));
  }

  @Test
  public void convertReplacesAFileOnHdfsAndReadsItBack() throws Exception {
    FileSystem fs = cluster.fileSystem();
    try (OutputStream in = fs.create(new Path("/d/in.csv"))) {
      in.write("n,zip\n1,00001\n".getBytes(UTF_8));
    }
    fs.create(new Path("/d/out.arrow")).close();
    String directory = fs.getUri() + "/d/";

    launch("convert", directory + "*.csv", directory + "out.arrow").expectStatus(2);
    launch("convert", directory + "*.csv", directory + "out.arrow", "-overwrite").expectStatus(0);

    assertEquals(
        singletonList("{\"n\":1,\"zip\":\"00001\"}"),
        launch("convert", directory + "out.arrow", "-").expectStatus(0).out);
    assertEquals(2, fs.listStatus(new Path("/d")).length);
  }
}
