package io.pigjson.internal.cli.watch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.emptyList;
import static java.util.Objects.requireNonNull;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.cli.csv.CsvOutput;
import io.pigjson.internal.cli.csv.CsvRows;
import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.Printable;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A CSV log. Its columns are those of its header or, for a new log, the keys of the first rows. */
public final class CsvLogFormat implements LogFormat {
  private final List<String> stamps;
  private final char delimiter;
  private final Consumer<String> warnings;
  private final StringWriter line = new StringWriter();
  private final CsvOutput csv;
  private final ByteBuilder value = new ByteBuilder();
  private final Map<String, Long> formulasByStart = new HashMap<>();
  private final Pattern endPattern;

  /** The header's cells, less the stamps. */
  private @Nullable Set<String> columns;

  /** {@code stamps} are the names of the time and of the diff. */
  public CsvLogFormat(List<String> stamps, char delimiter, boolean raw, Consumer<String> warnings)
      throws IOException {
    this.stamps = stamps;
    this.delimiter = delimiter;
    this.warnings = warnings;
    csv = new CsvOutput(line, delimiter, raw);
    endPattern =
        Pattern.compile("(?<!\\d)\\d+" + Pattern.quote(String.valueOf(delimiter)) + "(-?1)\\z");
  }

  @Override
  public boolean quotesSpanLines() {
    return true;
  }

  @Override
  public boolean takeHeader(String text) throws IOException {
    try (CsvRows rows = new CsvRows("The log", new StringReader(text), delimiter, 1)) {
      List<String> cells = rows.next() ? rows.cells() : emptyList();
      int count = cells.size() - stamps.size();
      if (count < 0 || !cells.subList(count, cells.size()).equals(stamps)) {
        throw new IllegalArgumentException(
            "OUT is not a log of watch with these options: its header does not end in "
                + String.join(" and ", stamps));
      }
      columns = new LinkedHashSet<>(cells.subList(0, count));
      return true;
    }
  }

  @Override
  public String header(Collection<String> jsonRows) throws IOException {
    if (columns != null || jsonRows.isEmpty()) {
      return "";
    }
    Set<String> names = new LinkedHashSet<>();
    jsonRows.forEach(row -> Row.members(row).keySet().forEach(key -> names.add(csv.cellOf(key))));
    columns = new LinkedHashSet<>(names);
    names.addAll(stamps);
    csv.beginRow();
    for (String name : names) {
      csv.writeText(name);
    }
    return takeLine();
  }

  @Override
  public String start(String jsonRow) throws IOException {
    Map<String, String> cells = new HashMap<>();
    Row.members(jsonRow).forEach((key, json) -> cells.put(csv.cellOf(key), json));
    long formulas = csv.formulas();
    csv.beginRow();
    for (String column : requireNonNull(columns)) {
      String json = cells.remove(column);
      value.setSize(0);
      value.append((json == null ? "null" : json).getBytes(UTF_8));
      csv.writeJson(value);
    }
    if (!cells.isEmpty()) {
      throw new BadInputException(
          "The log has no column for the key "
              + Printable.quote(cells.keySet().iterator().next())
              + " of "
              + Printable.excerpt(jsonRow)
              + ". Start a new OUT, use a .jsonl one, or choose the columns with -schema.");
    }
    csv.writeNull(); // for the delimiter before the time
    String start = takeLine();
    start = start.substring(0, start.length() - 1);
    if (csv.formulas() > formulas) {
      formulasByStart.put(start, csv.formulas() - formulas);
    }
    return start;
  }

  private String takeLine() throws IOException {
    csv.endRow();
    csv.flush();
    String text = line.toString();
    line.getBuffer().setLength(0);
    return text;
  }

  @Override
  public String end(long time, int diff) {
    return Long.toString(time) + delimiter + diff + "\n";
  }

  @Override
  public Pattern endPattern() {
    return endPattern;
  }

  /** The header is written in one piece. */
  @Override
  public boolean mayStartLog(byte[] bytes) {
    return false;
  }

  @Override
  public void written(Map<String, Integer> starts) {
    long formulas =
        formulasByStart.entrySet().stream()
            .mapToLong(start -> start.getValue() * Math.abs(starts.getOrDefault(start.getKey(), 0)))
            .sum();
    formulasByStart.clear();
    if (formulas > 0) {
      warnings.accept(CsvOutput.formulaWarning(formulas));
    }
  }
}
