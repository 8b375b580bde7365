package io.pigjson.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Runs {@code bin/pig-arrow-json} from a directory outside the checkout. */
public class LauncherIT {
  private static final Path LAUNCHER = Paths.get("bin/pig-arrow-json").toAbsolutePath();

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void theQuickstartShowsOnlyItsResultsAndCanRunTwice() throws Exception {
    String script = Paths.get("pig-scripts/quickstart.pig").toAbsolutePath().toString();
    for (int round = 0; round < 2; round++) {
      Outcome run = launch("run", script).expectStatus(0);
      assertEquals(emptyList(), run.err);
      assertEquals(
          asList(
              "orders: {id: long,customer: (name: chararray,city: chararray),"
                  + "items: {(food: chararray,price: double)},coupon: chararray}",
              "(1,(Alice,Lyon),{(Tacos,3.5),(Soup,4.0)},)",
              "(2,(Bjorn,Oslo),{(Tacos,3.5)},SPRING)",
              "(3,(Chen,Lyon),{(Salad,6.25)},)",
              "(Lyon,13.75)",
              "(Oslo,3.5)"),
          run.out);
    }
    assertArrayEquals(new String[] {"target"}, folder.getRoot().list());
  }

  @Test
  public void theBareNameIsOursWithNoRegisterAndOutputIsUtf8() throws Exception {
    write("in.json", "{\"b\":2,\"a\":\"Zoë\"}");
    write("job.pig", "a = LOAD 'in.json' USING JsonLoader('a:chararray, b:int'); DUMP a;");
    ProcessBuilder launcher = launcher("run", "job.pig");
    launcher.environment().put("LC_ALL", "C");
    assertEquals(singletonList("(Zoë,2)"), Outcome.of(launcher).expectStatus(0).out);
  }

  @Test
  public void pigsArgumentsAndTheScriptsFolderReachTheScript() throws Exception {
    write("Ann's $5 jobs/in.txt", "a;b");
    write("Ann's $5 jobs/job.pig", "set $NAME", "a = LOAD '$SCRIPT_DIR/in.txt'; DUMP a;");
    Outcome run = launch("run", "Ann's $5 jobs/job.pig", "-param", "NAME=colour", "-Dcolour=red");
    assertEquals(asList("colour=red", "(a;b)"), run.expectStatus(0).out);
  }

  @Test
  public void aBadRecordIsReportedOnceWithItsPlaceAndLeavesNoLogFile() throws Exception {
    write("in.json", "{\"amount\":1}", "{\"amount\":\"many\"}");
    for (String action : asList("DUMP a;", "STORE a INTO 'out';")) {
      write("job.pig", "a = LOAD 'in.json' USING JsonLoader('amount:int');", action);
      assertOneError(launch("run", "job.pig"), "in.json", "line 2", "amount", "many");
      assertEquals(2, folder.getRoot().list().length);
    }
  }

  @Test
  public void aBadOptionIsReportedWithItsPlaceInTheScript() throws Exception {
    write(
        "job.pig", "", "a = LOAD 'in.json' USING JsonLoader('a:int', '-onErorr skip');", "DUMP a;");
    List<String> err = launch("run", "job.pig").expectStatus(1).err;
    assertEquals(String.join("\n", err), 2, err.size());
    assertTrue(err.get(0), err.get(0).contains("-onErorr"));
    assertTrue(err.get(1), err.get(1).contains("job.pig, line 2"));
  }

  @Test
  public void aMissingInputIsNamed() throws Exception {
    write("job.pig", "a = LOAD 'absent'; STORE a INTO 'out';");
    assertOneError(launch("run", "job.pig"), "does not exist", "absent");
  }

  @Test
  public void aFailedFunctionIsExplainedAndVerboseAddsItsStackTrace() throws Exception {
    write("in.txt", "yesterday");
    write(
        "job.pig",
        "a = LOAD 'in.txt' AS (t:chararray);",
        "b = FOREACH a GENERATE ToDate(t);",
        "DUMP b;");
    assertOneError(launch("run", "job.pig"), "Invalid format", "yesterday");
    List<String> log = launch("run", "job.pig", "-verbose").expectStatus(1).err;
    assertTrue(
        log.stream().anyMatch(line -> line.startsWith("\tat org.apache.pig.builtin.ToDate")));
  }

  @Test
  public void aWrongCallExitsWithTwo() throws Exception {
    write("job.pig", "");
    launch().expectStatus(2);
    launch("walk").expectStatus(2);
    launch("run").expectStatus(2);
    assertEquals(
        "error: no such script: no.pig", launch("run", "no.pig").expectStatus(2).err.get(0));
    assertTrue(launch("run", "job.pig", "-zork").expectStatus(2).err.get(0).contains("zork"));
  }

  @Test
  public void javaOptsReachTheJvmAndOnlyRunLoadsPigOrHadoop() throws Exception {
    ProcessBuilder launcher = launcher("--help");
    launcher.environment().put("JAVA_OPTS", "-Xmx64m -verbose:class");
    String loaded = String.join("\n", Outcome.of(launcher).expectStatus(0).out);
    assertTrue(loaded.contains(" picocli.CommandLine source:"));
    assertFalse(loaded.contains(" org.apache.pig."));
    assertFalse(loaded.contains(" org.apache.hadoop."));
  }

  @Test
  public void worksThroughASymbolicLink() throws Exception {
    Path link = Files.createSymbolicLink(folder.getRoot().toPath().resolve("my link"), LAUNCHER);
    Outcome run = Outcome.of(new ProcessBuilder(link.toString(), "--version")).expectStatus(0);
    assertTrue(run.out.get(0), run.out.get(0).matches("pig-arrow-json \\d+\\.\\d+\\.\\d+.*"));
  }

  @Test
  public void anUnsupportedJavaGetsAPlainMessage() throws Exception {
    for (String[] java : new String[][] {{"1.8.0_472", "8"}, {"25.0.1", "25"}}) {
      Path fake =
          write("jdk/bin/java", "#!/bin/sh", "echo 'openjdk version \"" + java[0] + "\"' >&2");
      assertTrue(fake.toFile().setExecutable(true));
      ProcessBuilder launcher = launcher("--version");
      launcher.environment().put("JAVA_HOME", fake.getParent().getParent().toString());
      assertOneError(Outcome.of(launcher), "Java " + java[1] + " is not supported", "JAVA_HOME");
    }
  }

  private static void assertOneError(Outcome run, String... words) {
    run.expectStatus(1);
    assertEquals(String.join("\n", run.err), 1, run.err.size());
    String error = run.err.get(0);
    assertTrue(error, error.startsWith("error: "));
    for (String word : words) {
      assertTrue(error, error.contains(word));
    }
  }

  private Path write(String name, String... lines) throws IOException {
    Path file = folder.getRoot().toPath().resolve(name);
    Files.createDirectories(file.getParent());
    return Files.write(file, asList(lines), UTF_8);
  }

  private ProcessBuilder launcher(String... arguments) {
    ProcessBuilder launcher = new ProcessBuilder(LAUNCHER.toString()).directory(folder.getRoot());
    launcher.command().addAll(asList(arguments));
    return launcher;
  }

  private Outcome launch(String... arguments) throws Exception {
    return Outcome.of(launcher(arguments));
  }
}
