package io.pigjson.engines;

import java.io.File;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Properties;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.After;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class TezIT {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Set<File> jarsBefore = jarsHere();

  /** Tez copies a job's jars into the working directory, and can leave them there. */
  @After
  public void removeJarsLeftByTez() {
    jarsHere().stream().filter(jar -> !jarsBefore.contains(jar)).forEach(FileUtils::deleteQuietly);
  }

  private static Set<File> jarsHere() {
    return new HashSet<>(
        Arrays.asList(new File(".").listFiles((d, name) -> name.endsWith(".jar"))));
  }

  @Test
  public void givesTheReport() throws Exception {
    Properties properties = new Properties();
    properties.setProperty(
        "mapreduce.input.fileinputformat.split.maxsize", String.valueOf(OrdersReport.BLOCK_SIZE));
    properties.setProperty("tez.am.tez-ui.webservice.enable", "false");
    try (PigSession pig = new PigSession("tez_local", properties)) {
      OrdersReport.check(
          pig, FileSystem.getLocal(new Configuration()), new Path(folder.getRoot().toURI()));
    }
  }
}
