package io.pigjson.engines;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.fs.Path;
import org.apache.pig.ExecTypeProvider;
import org.apache.pig.PigServer;
import org.apache.pig.backend.executionengine.ExecJob;

/** Pig on one engine, with the packaged jar registered. */
final class PigSession implements AutoCloseable {
  private final List<File> jarsBefore = jarsHere();
  private final PigServer pig;

  PigSession(String engine, Properties properties) throws IOException {
    properties.setProperty("pig.jobcontrol.sleep", "50");
    pig = new PigServer(ExecTypeProvider.fromString(engine), properties);
    pig.registerJar(System.getProperty("register.jar"));
  }

  /** Runs statements as one batch, as a script's are, and tells whether every STORE succeeded. */
  boolean run(String... statements) throws IOException {
    pig.setBatchOn();
    pig.registerQuery(String.join("\n", statements));
    List<ExecJob> jobs = pig.executeBatch();
    return !jobs.isEmpty()
        && jobs.stream().allMatch(job -> job.getStatus() == ExecJob.JOB_STATUS.COMPLETED);
  }

  /** The rows of a LOAD with no schema, sorted. */
  List<String> load(Path path) throws IOException {
    return rows("LOAD '" + path + "' USING JsonLoader()");
  }

  /** The rows of a relation, sorted. */
  List<String> rows(String relation) throws IOException {
    pig.registerQuery("result = " + relation + ";");
    List<String> rows = new ArrayList<>();
    pig.openIterator("result").forEachRemaining(row -> rows.add(row.toString()));
    Collections.sort(rows);
    return rows;
  }

  @Override
  public void close() {
    pig.shutdown();
    // Local Spark and Tez copy a job's jars into the working directory, and can leave them there.
    jarsHere().stream().filter(jar -> !jarsBefore.contains(jar)).forEach(FileUtils::deleteQuietly);
  }

  private static List<File> jarsHere() {
    return Arrays.asList(new File(".").listFiles((directory, name) -> name.endsWith(".jar")));
  }
}
