package io.pigjson.internal.cli;

import static io.pigjson.internal.cli.Cli.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.Rule;
import org.junit.Test;

/** Each call with {@code -once} is a restart. */
public class WatchTest {
  private static final String BILL =
      json("{'key': 1, 'recipient': 'Bill H.', 'sender': 'Nancy R.'}");
  private static final String ANN =
      json("{'key': 2, 'recipient': 'Ann,\\n\\'A\\'', 'sender': null}");

  @Rule public final Cli cli = new Cli();

  private List<String> watch(String log) throws IOException {
    cli.ok("watch", "~/in.json", "~/" + log, "-once");
    return cli.read(log).stream()
        .map(line -> line.replaceAll("\\d{13}", "T"))
        .collect(Collectors.toList());
  }

  @Test
  public void addingAndRemovingALineGivesThreeRows() throws IOException {
    cli.write("in.json", BILL);
    watch("log.csv");
    cli.write("in.json", BILL, ANN);
    watch("log.csv");
    cli.write("in.json", ANN);
    assertEquals(
        asList(
            "key,recipient,sender,time,diff",
            "1,Bill H.,Nancy R.,T,1",
            "2,\"Ann,",
            "\"\"A\"\"\",,T,1",
            "1,Bill H.,Nancy R.,T,-1"),
        watch("log.csv"));
  }

  @Test
  public void aLogCutAtAnyByteIsCompletedWithNothingRepeated() throws IOException {
    cli.write("in.json", BILL, ANN, ANN);
    for (String log : asList("log.jsonl", "log.csv")) {
      List<String> whole = watch(log);
      byte[] bytes = Files.readAllBytes(cli.path(log));
      for (int size = log.endsWith("csv") ? whole.get(0).length() + 1 : 0;
          size <= bytes.length;
          size++) {
        Files.write(cli.path(log), Arrays.copyOf(bytes, size));
        assertEquals("cut at " + size, whole, watch(log));
      }
    }
  }

  @Test
  public void aNewKeyLeavesOldRowsAloneAndADeletedFileRetractsThem() throws IOException {
    cli.write("in.json", json("{'a':1}"));
    watch("log.jsonl");
    cli.write("in.json", json("{'a':1}"), json("{'b':1.50}"));
    watch("log.jsonl");
    Files.delete(cli.path("in.json"));
    assertEquals(
        json(
            "[{'a':1,'time':T,'diff':1}, {'b':1.50,'time':T,'diff':1}, {'a':1,'time':T,'diff':-1}, {'b':1.50,'time':T,'diff':-1}]"),
        watch("log.jsonl").toString());
  }

  @Test
  public void aDeclaredSchemaCoercesAndALogInTheDirectoryIsNotInput() throws IOException {
    cli.write("in/day=3/a.csv", "n,other", "007,x");
    for (int run = 0; run < 2; run++) {
      cli.ok("watch", "~/in", "~/in/log.csv", "-once", "-schema", "n:int, day:int");
    }
    assertEquals(
        "[n,day,time,diff, 7,3,T,1]", cli.read("in/log.csv").toString().replaceAll("\\d{13}", "T"));
  }

  @Test
  public void aRepeatedOrMissingPrimaryKeyIsAnErrorAndLogsNothing() throws IOException {
    cli.write("in.json", BILL, json("{'key':1}"));
    cli.fails(1, "watch", "~/in.json", "~/log.jsonl", "-primaryKey", "key")
        .saying("in.json", "-primaryKey 1");
    cli.fails(1, "watch", "~/in.json", "~/log.jsonl", "-primaryKey", "sender")
        .saying("sender is missing");
    assertEquals(emptyList(), cli.read("log.jsonl"));
  }

  @Test
  public void aFileThatIsNotALogIsLeftAsItIs() throws IOException {
    cli.write("in.json", BILL);
    for (String name : asList("mine.jsonl", "mine.csv")) {
      for (String content : asList(BILL, BILL + "\n", "a,b\n1,2")) {
        Files.write(cli.path(name), content.getBytes(UTF_8));
        cli.fails(2, "watch", "~/in.json", "~/" + name, "-once").saying("not a log");
        assertArrayEquals(content.getBytes(UTF_8), Files.readAllBytes(cli.path(name)));
      }
    }
  }

  @Test
  public void aFieldNamedTimeNeedsAnotherNameForTheLogs() throws IOException {
    cli.write("in.json", json("{'time':5}"));
    cli.fails(1, "watch", "~/in.json", "-", "-once").saying("-timeField");
    String line = cli.ok("watch", "~/in.json", "-", "-once", "-timeField", "seen").get(0);
    assertEquals(json("{'time':5,'seen':T,'diff':1}"), line.replaceAll("\\d{13}", "T"));
  }

  @Test
  public void aKeyThatACsvLogHasNoColumnForIsAnError() throws IOException {
    cli.write("in.json", json("{'a':1}"));
    watch("log.csv");
    cli.write("in.json", json("{'a':1,'b':2}"));
    cli.fails(1, "watch", "~/in.json", "~/log.csv", "-once").saying("no column", "\"b\"");
  }
}
