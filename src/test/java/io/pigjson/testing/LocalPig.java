package io.pigjson.testing;

import static io.pigjson.testing.Values.showAll;
import static java.util.stream.Collectors.joining;
import static org.junit.Assert.assertThrows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.pig.ExecType;
import org.apache.pig.PigException;
import org.apache.pig.PigServer;
import org.apache.pig.ResourceSchema;
import org.apache.pig.backend.executionengine.ExecJob;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.LogUtils;
import org.apache.pig.impl.util.PropertiesUtil;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.tools.pigstats.PigStats;
import org.junit.function.ThrowingRunnable;
import org.junit.rules.ExternalResource;

/** Pig in local mode. In a script, {@code $dir} is the workspace's folder. */
public final class LocalPig extends ExternalResource {
  private final Workspace workspace;
  private final Properties properties = new Properties();
  private PigServer server;

  public LocalPig(Workspace workspace) {
    this.workspace = workspace;
    set("pig.jobcontrol.sleep", 5);
    set("mapreduce.task.io.sort.mb", 2);
  }

  /** Sets a property for the scripts that follow. */
  public LocalPig set(String property, Object value) {
    properties.setProperty(property, value.toString());
    return this;
  }

  private void start() throws IOException {
    after();
    Properties all = PropertiesUtil.loadDefaultProperties();
    all.putAll(properties);
    server = new PigServer(ExecType.LOCAL, all);
  }

  private void register(String... statements) throws IOException {
    server.registerQuery(
        String.join("\n", statements).replace("$dir", workspace.getRoot().getPath()));
  }

  /** The tuples of the script's last relation, from a job. */
  public List<Tuple> tuples(String... statements) throws IOException {
    start();
    register(statements);
    List<Tuple> rows = new ArrayList<>();
    server.openIterator(server.getPigContext().getLastAlias()).forEachRemaining(rows::add);
    return rows;
  }

  /** The rows of the script's last relation, as {@link Values#showAll} spells them. */
  public String rows(String... statements) throws IOException {
    return showAll(tuples(statements));
  }

  public String sortedRows(String... statements) throws IOException {
    return tuples(statements).stream().map(Values::show).sorted().collect(joining(" "));
  }

  /** As {@link #rows}, with a LIMIT that lets Pig run a LOAD and a plain FOREACH without a job. */
  public String fetch(String... statements) throws IOException {
    return rows(String.join("\n", statements), "fetched = LIMIT @ 1000000;");
  }

  /** The schema of the script's last relation, as {@link Values#describe} spells it. */
  public String describe(String... statements) throws IOException {
    start();
    register(statements);
    return Values.describe(
        new ResourceSchema(server.dumpSchema(server.getPigContext().getLastAlias())));
  }

  /**
   * Runs statements in batch mode, as a script file's are, and asserts that every STORE succeeds.
   */
  public PigStats run(String... statements) throws IOException {
    start();
    server.setBatchOn();
    register(statements);
    List<ExecJob> jobs = server.executeBatch();
    for (ExecJob job : jobs) {
      if (job.getStatus() != ExecJob.JOB_STATUS.COMPLETED) {
        throw new IOException("A STORE has failed", job.getException());
      }
    }
    return jobs.get(0).getStatistics();
  }

  /** The example rows that ILLUSTRATE finds for each step of the script's last relation. */
  public String illustrate(String... statements) throws IOException {
    start();
    register(statements);
    return showAll(
        new ArrayList<>(server.getExamples(server.getPigContext().getLastAlias()).values()));
  }

  /** What the console shows of a failure: the log's warnings and errors, and Grunt's last line. */
  public static String consoleOf(ThrowingRunnable failing) {
    try (Console console = new Console()) {
      IOException failure = assertThrows(IOException.class, failing);
      PigException shown = LogUtils.getPigException(failure);
      return console.text() + "\n" + (shown == null ? failure : shown).getMessage();
    }
  }

  @Override
  protected void after() {
    if (server != null) {
      server.shutdown();
      server = null;
    }
    UDFContext.staticDataCleanup();
  }
}
