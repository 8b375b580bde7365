package io.pigjson.docs;

import static org.hamcrest.CoreMatchers.containsString;
import static org.hamcrest.CoreMatchers.equalTo;
import static org.junit.Assert.assertFalse;

import io.pigjson.docs.Page.Example;
import io.pigjson.testing.LocalPig;
import io.pigjson.testing.Workspace;
import java.io.BufferedReader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.pig.ExecType;
import org.apache.pig.PigServer;
import org.apache.pig.impl.util.PropertiesUtil;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.tools.grunt.GruntParser;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.ErrorCollector;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;

/** The manual's Pig examples, run as script files are. */
@RunWith(Parameterized.class)
public class PigExamplesTest {
  private static final String ERROR = "error: ";
  private static final String SAMPLE = "testdata/quickstart.jsonl";

  @Rule public final Workspace workspace = new Workspace();
  @Rule public final ErrorCollector errors = new ErrorCollector();
  @Parameter public String page;

  @Parameters(name = "{0}")
  public static Object[] pages() {
    return new Object[] {
      "README.md",
      "docs/loading.md",
      "docs/storing.md",
      "docs/schemas.md",
      "docs/options.md",
      "docs/errors.md",
      "docs/functions.md",
      "docs/migrating.md"
    };
  }

  @Test
  public void eachExamplePrintsWhatThePageShows() throws Exception {
    workspace.write(SAMPLE, Files.readAllBytes(Paths.get(SAMPLE)));
    List<Example> examples = new Page(page).examples("pig", workspace);
    examples.removeIf(example -> example.code.contains("elephantbird"));
    assertFalse(examples.isEmpty());

    for (Example example : examples) {
      if (example.output.startsWith(ERROR)) {
        String shown = example.output.substring(ERROR.length()).trim().replace('\n', ' ');
        errors.checkThat(
            example.place, LocalPig.consoleOf(() -> run(example.code)), containsString(shown));
      } else {
        errors.checkThat(
            example.place, Page.printedBy(() -> run(example.code)), equalTo(example.output));
      }
    }
  }

  /** Runs a script in the workspace. Our classes are on the class path, so no jar is registered. */
  private int[] run(String script) throws Exception {
    Properties properties = PropertiesUtil.loadDefaultProperties();
    properties.setProperty("pig.jobcontrol.sleep", "5");
    properties.setProperty("mapreduce.client.completion.pollinterval", "5");
    properties.setProperty("mapreduce.task.io.sort.mb", "2");
    FileSystem files = FileSystem.getLocal(new Configuration());
    Path original = files.getWorkingDirectory();
    PigServer server = new PigServer(ExecType.LOCAL, properties);
    try {
      String body =
          server
              .getPigContext()
              .doParamSubstitution(
                  new BufferedReader(
                      new StringReader(script.replace("REGISTER pig-arrow-json.jar;", ""))));
      files.setWorkingDirectory(new Path(workspace.getRoot().getPath()));
      GruntParser grunt = new GruntParser(new StringReader(body), server);
      grunt.setInteractive(false);
      return grunt.parseStopOnError();
    } finally {
      files.setWorkingDirectory(original);
      server.shutdown();
      UDFContext.staticDataCleanup();
    }
  }
}
