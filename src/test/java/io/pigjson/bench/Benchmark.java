package io.pigjson.bench;

import static java.util.stream.Collectors.joining;

import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;

/**
 * What {@code bin/benchmark} runs. For each case it checks that both sides give the same rows, lets
 * them take turns until the time is up, and reports the best round of each. The check and the
 * earlier rounds are the warm-up.
 */
public final class Benchmark {
  private static final String USAGE =
      "Usage: bin/benchmark [-size MB] [-seconds S] [CASE...]\n"
          + "  -size MB    The size of each input. Default: 24.\n"
          + "  -seconds S  How long each case's sides take turns. Default: 4.\n"
          + "Cases: "
          + Stream.of(Case.values()).map(Case::word).collect(joining(" "));

  private static final String FORKED = "benchmark.forked";

  private final List<Case> cases = new ArrayList<>();
  private double megabytes = 24;
  private double seconds = 4;

  private Benchmark(String[] args) {
    for (Iterator<String> words = Arrays.asList(args).iterator(); words.hasNext(); ) {
      String word = words.next();
      if (word.equals("-size")) {
        megabytes = positive(word, words);
      } else if (word.equals("-seconds")) {
        seconds = positive(word, words);
      } else {
        cases.add(
            Stream.of(Case.values())
                .filter(known -> known.word().equals(word))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException("no such case: " + word)));
      }
    }
    if (cases.isEmpty()) {
      cases.addAll(Arrays.asList(Case.values()));
    }
  }

  private static double positive(String option, Iterator<String> words) {
    String value = words.hasNext() ? words.next() : "";
    if (!value.matches("\\d*\\.?\\d+") || Double.parseDouble(value) == 0) {
      throw new IllegalArgumentException(option + " needs a number above zero");
    }
    return Double.parseDouble(value);
  }

  public static void main(String[] args) throws Exception {
    if (Stream.of(args).anyMatch(word -> word.matches("--?h(elp)?"))) {
      System.out.println(USAGE);
      return;
    }
    Benchmark benchmark;
    try {
      benchmark = new Benchmark(args);
    } catch (IllegalArgumentException e) {
      System.err.println("error: " + e.getMessage() + "\n" + USAGE);
      System.exit(2);
      return;
    }
    if (Boolean.getBoolean(FORKED)) {
      benchmark.run(benchmark.cases.get(0));
      return;
    }
    benchmark.printHeader();
    for (Case each : benchmark.cases) {
      benchmark.fork(each);
    }
  }

  private void printHeader() {
    System.out.printf(
        Locale.ROOT,
        "Java %s, %d cores, inputs of %s MB. MB/s counts uncompressed JSON, in 10^6 bytes.%n"
            + "Both sides give the same rows; the ratio is of their rows per second.%n%n"
            + "| Case | Measured | MB/s | Beside | MB/s | Ratio | Rounds |%n"
            + "|---|---|--:|---|--:|--:|--:|%n",
        System.getProperty("java.version"),
        Runtime.getRuntime().availableProcessors(),
        megabytes);
  }

  /** Like a task, a case gets a JVM of its own: the compiler must not be shaped by other cases. */
  private void fork(Case each) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    Collections.addAll(
        command, "-D" + FORKED + "=true", "-cp", System.getProperty("java.class.path"));
    Collections.addAll(command, Benchmark.class.getName(), each.word());
    Collections.addAll(command, "-size", plain(megabytes), "-seconds", plain(seconds));
    int status = new ProcessBuilder(command).inheritIO().start().waitFor();
    if (status != 0) {
      System.exit(status);
    }
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).toPlainString();
  }

  private void run(Case each) throws Exception {
    Logger.getRootLogger().setLevel(Level.OFF);
    Path directory = Files.createTempDirectory("pig-arrow-json-benchmark");
    try {
      Side[] sides = each.sides(new Inputs(directory, (long) Math.ceil(megabytes * 1e6)));
      race(each, sides[0], sides[1], check(each, sides[0], sides[1]));
    } finally {
      FileUtils.deleteDirectory(directory.toFile());
    }
  }

  /** Fails unless both sides give the same rows. Returns the seconds that the yardstick took. */
  private static double check(Case each, Side measured, Side yardstick) throws Exception {
    Rows ours = new Rows(true);
    Rows theirs = new Rows(true);
    measured.work.run(ours);
    double taken = time(yardstick, theirs);
    if (ours.count == 0 || ours.count != theirs.count || ours.digest != theirs.digest) {
      throw new IllegalStateException(
          String.format(
              Locale.ROOT,
              "%s: the rows differ. %s gave %d, ending in %s; %s gave %d, ending in %s",
              each.word(),
              measured.name,
              ours.count,
              ours.last,
              yardstick.name,
              theirs.count,
              theirs.last));
    }
    return taken;
  }

  private void race(Case each, Side measured, Side yardstick, double checked) throws Exception {
    System.gc();
    double ours = Double.MAX_VALUE;
    double theirs = Double.MAX_VALUE;
    int rounds = 0;
    long end = System.nanoTime() + (long) (seconds * 1e9);
    do {
      ours = Math.min(ours, time(measured, new Rows(false)));
      theirs =
          each.runsYardstickOnce() ? checked : Math.min(theirs, time(yardstick, new Rows(false)));
      rounds++;
    } while (System.nanoTime() - end < 0);
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %.1f | %s | %.1f | %.2f | %d |%n",
        each.word(),
        measured.name,
        measured.bytes / 1e6 / ours,
        yardstick.name + (each.runsYardstickOnce() ? ", run once" : ""),
        yardstick.bytes / 1e6 / theirs,
        theirs / ours,
        rounds);
  }

  private static double time(Side side, Rows rows) throws Exception {
    long start = System.nanoTime();
    side.work.run(rows);
    return (System.nanoTime() - start) / 1e9;
  }
}
