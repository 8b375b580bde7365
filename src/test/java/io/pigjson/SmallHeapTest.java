package io.pigjson;

import static io.pigjson.testing.Messages.assertMentions;
import static io.pigjson.testing.Workspace.json;
import static java.util.stream.Collectors.joining;
import static org.apache.commons.lang3.StringUtils.repeat;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import io.pigjson.internal.read.Allocators;
import io.pigjson.testing.Compression;
import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;

/** Large and hostile inputs, in a JVM of its own that has a small heap. */
public class SmallHeapTest {
  @Rule public final Workspace files = new Workspace();

  /** The line that {@link Child} prints for each input, given as a schema, options and a path. */
  private List<String> loadIn(String heap, Object... inputs) throws Exception {
    List<String> command =
        new ArrayList<>(
            Arrays.asList(
                Paths.get(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-cp",
                System.getProperty("java.class.path"),
                Child.class.getName()));
    command.add(files.path("report").toString());
    Stream.of(inputs).forEach(argument -> command.add(argument.toString()));
    Process child =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(files.path("log").toFile())
            .start();
    try {
      assertTrue("The load hangs", child.waitFor(5, TimeUnit.MINUTES));
    } finally {
      child.destroyForcibly();
    }
    assertEquals(Workspace.read(files.path("log")), 0, child.exitValue());
    return Files.readAllLines(files.path("report"));
  }

  /** A gzip file of a start, a megabyte many times over, and an end. It takes little disk. */
  private Path large(String start, String unit, int megabytes, String end) throws IOException {
    Path file =
        files.write(files.fresh("large.gz").toString(), Compression.compress("gz", json(start)));
    byte[] megabyte = Compression.compress("gz", repeat(json(unit), (1 << 20) / unit.length()));
    try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
      for (int i = 0; i < megabytes; i++) {
        out.write(megabyte);
      }
      out.write(Compression.compress("gz", json(end)));
    }
    return file;
  }

  @Test
  public void inputsPastTheLimitsAreRefusedIn256Megabytes() throws Exception {
    Path brackets = files.input(json("{'v':" + repeat("[", 500_000)));
    Path unclosed = large("{'v':'", "x", 1024, "");
    Path unclosedLine = large(repeat("{'v':1}\n", 200_000) + "{'v':'", "x", 1024, "");
    Path newKeys =
        files.input(
            IntStream.range(0, 300_000)
                .mapToObj(i -> json("{'k" + i + "':1}\n"))
                .collect(joining()));
    List<String> report =
        loadIn(
            "256m",
            "v:[]",
            "",
            brackets,
            "",
            "",
            brackets,
            "v:biginteger",
            "",
            files.input(json("{'v':1e999999999}")),
            "v:chararray",
            "",
            unclosed,
            "v:chararray",
            "",
            unclosedLine,
            "",
            "",
            unclosed,
            "v:{(x:long)}",
            "",
            large("{'v':[", "1,", 1024, "1]}"),
            "",
            "",
            newKeys);
    String[] causes = {
      "1,000 levels",
      "1,000 levels",
      "1,000 digits",
      "-maxRecordSize",
      "-maxRecordSize",
      "-maxRecordSize",
      "-maxRecordSize",
      "10,000"
    };
    for (int i = 0; i < causes.length; i++) {
      assertMentions(report.get(i), causes[i]);
    }
  }

  @Test
  public void inputsLargerThanTheHeapLoadIn128Megabytes() throws Exception {
    String record = "{'n':1,'s':'" + repeat("x", 241) + "'}";
    Path newKeys =
        files.input(
            IntStream.range(0, 400_000)
                .mapToObj(i -> json("{'m':{'k" + i + "':{'j" + i + "':1}}}\n"))
                .collect(joining()));
    List<String> report =
        loadIn(
            "128m",
            "n:int,s:chararray",
            "",
            large("", record + "\n", 1024, ""),
            "",
            "",
            large("[", record + ",", 160, "{}]"),
            "n:int",
            "-records /r",
            large("{'other':[", record + ",", 160, "1],'r':[{'n':1}]}"),
            "",
            "",
            newKeys);
    assertEquals(
        Arrays.asList(1024 * 4096 + " rows", 160 * 4096 + 1 + " rows", "1 rows", "400000 rows"),
        report);
  }

  /** Loads each input, and writes its row count or its refusal to a report. */
  public static final class Child {
    private static final long FLAT_OFF_HEAP = 8 << 20;

    private Child() {}

    public static void main(String[] arguments) throws Exception {
      List<String> report = new ArrayList<>();
      for (int i = 1; i < arguments.length; i += 3) {
        AtomicLong rows = new AtomicLong();
        try {
          DirectLoad.of(arguments[i + 2], arguments[i], arguments[i + 1])
              .forEach(row -> rows.incrementAndGet());
          report.add(rows + " rows");
        } catch (IOException refusal) {
          report.add(refusal.getMessage());
        } catch (OutOfMemoryError e) {
          report.add("Out of memory at " + Arrays.asList(e.getStackTrace()));
        }
      }
      Files.write(Paths.get(arguments[0]), report);
      assertTrue(Allocators.root().getPeakMemoryAllocation() < FLAT_OFF_HEAP);
    }
  }
}
