package io.pigjson.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import io.pigjson.release.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.junit.After;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.rules.Timeout;

/** Kills the launcher's process with SIGKILL. */
public class KillIT {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  @Rule public final Timeout hang = new Timeout(5, TimeUnit.MINUTES);

  private final List<Process> started = new ArrayList<>();

  @After
  public void killWhatIsLeft() {
    started.forEach(Process::destroyForcibly);
  }

  private ProcessBuilder launcher(String... args) {
    List<String> command = new ArrayList<>(asList(args));
    command.add(0, Paths.get("bin/pig-arrow-json").toAbsolutePath().toString());
    return new ProcessBuilder(command).directory(folder.getRoot());
  }

  private Process start(String... args) throws IOException {
    Process process = launcher(args).start();
    started.add(process);
    return process;
  }

  private static void await(Process process, BooleanSupplier condition)
      throws InterruptedException {
    while (!condition.getAsBoolean()) {
      assertTrue("the command has ended", process.isAlive());
      Thread.sleep(1);
    }
  }

  private static List<String> records(int from, int to) {
    return IntStream.range(from, to)
        .mapToObj(n -> "{\"n\":" + n + "}")
        .collect(Collectors.toList());
  }

  @Test
  public void aKilledConvertLeavesNothingUnderTheOutputsName() throws Exception {
    Process convert = start("convert", "-", "out.jsonl", "-schema", "n:int");
    convert.getOutputStream().write(String.join("\n", records(0, 500_000)).getBytes(UTF_8));
    await(convert, () -> FileUtils.sizeOfDirectory(folder.getRoot()) > 0);
    convert.destroyForcibly().waitFor();
    assertArrayEquals(
        new String[0], folder.getRoot().list((directory, name) -> !name.startsWith(".")));
  }

  @Test
  public void aWatchKilledWhileItWritesLeavesALogWhoseSumIsTheInput() throws Exception {
    Path in = folder.getRoot().toPath().resolve("in.json");
    File log = new File(folder.getRoot(), "log.jsonl");
    for (int round = 0; round < 3; round++) {
      Files.write(in, records(round * 30_000, round * 30_000 + 50_000));
      long before = log.length();
      Process watch = start("watch", "in.json", "log.jsonl");
      await(watch, () -> log.length() > before);
      watch.destroyForcibly().waitFor();
    }
    Outcome.of(launcher("watch", "in.json", "log.jsonl", "-once")).expectStatus(0);

    Set<Integer> present = new HashSet<>();
    Pattern change = Pattern.compile("\\{\"n\":(\\d+),\"time\":\\d{13},\"diff\":(-?1)}");
    for (String line : Files.readAllLines(log.toPath())) {
      Matcher parts = change.matcher(line);
      assertTrue(line, parts.matches());
      Integer n = Integer.valueOf(parts.group(1));
      assertTrue(line, parts.group(2).equals("1") ? present.add(n) : present.remove(n));
    }
    assertEquals(IntStream.range(60_000, 110_000).boxed().collect(Collectors.toSet()), present);
  }

  @Test
  public void aRunningWatchFollowsADirectoryAndKeepsItsLogToItself() throws Exception {
    Path in = folder.newFolder("in").toPath();
    File log = new File(folder.getRoot(), "log.csv");
    Process watch = start("watch", "in", "log.csv");
    Files.write(in.resolve("a.json"), records(1, 2));
    await(watch, () -> log.length() == "n,time,diff\n1,1234567890123,1\n".length());
    long oneRow = log.length();
    Files.write(in.resolve("a.json"), records(2, 3), StandardOpenOption.APPEND);
    await(watch, () -> log.length() > oneRow);
    long twoRows = log.length();
    Files.delete(in.resolve("a.json"));
    await(watch, () -> log.length() > twoRows);
    assertEquals(
        singletonList("error: Another watch is writing log.csv"),
        Outcome.of(launcher("watch", "in", "log.csv")).expectStatus(1).err);
    assertEquals(
        "[n,time,diff, 1,T,1, 2,T,1, 1,T,-1, 2,T,-1]",
        Files.readAllLines(log.toPath()).toString().replaceAll("\\d{13}", "T"));
  }
}
