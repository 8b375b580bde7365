package io.pigjson.docs;

import static java.util.stream.Collectors.joining;
import static org.junit.Assert.assertEquals;

import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Option.Use;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.nio.file.Paths;
import java.util.Arrays;
import org.junit.Test;

/** The tables of docs/options.md are the option table, row for row. */
public class OptionsPageTest {
  @Test
  public void theReadingOptionsAreListed() throws IOException {
    assertEquals(rowsOf(true, false), rowsUnder("Reading"));
  }

  @Test
  public void theOptionsOfBothDirectionsAreListed() throws IOException {
    assertEquals(rowsOf(true, true), rowsUnder("Reading and writing"));
  }

  @Test
  public void theWritingOptionsAreListed() throws IOException {
    assertEquals(rowsOf(false, true), rowsUnder("Writing"));
  }

  private static String rowsOf(boolean reading, boolean writing) {
    return Arrays.stream(Option.values())
        .filter(option -> Option.of(Use.READ).contains(option) == reading)
        .filter(option -> Option.of(Use.WRITE).contains(option) == writing)
        .map(option -> "| `" + option.usage().replace("|", "\\|") + "` | " + option.help() + " |")
        .collect(joining("\n"));
  }

  private static String rowsUnder(String heading) throws IOException {
    return Arrays.stream(Workspace.read(Paths.get("docs/options.md")).split("\n## "))
        .filter(section -> section.startsWith(heading + "\n"))
        .flatMap(section -> Arrays.stream(section.split("\n")))
        .filter(line -> line.startsWith("| `"))
        .collect(joining("\n"));
  }
}
