package io.pigjson.internal.cli;

import io.pigjson.internal.cli.csv.CsvDialect;
import io.pigjson.internal.cli.input.Locations;
import io.pigjson.internal.cli.input.Rows;
import io.pigjson.internal.cli.input.Source;
import io.pigjson.internal.cli.output.StandardOutput;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.JsonOutput;
import io.pigjson.internal.write.HeapVector;
import io.pigjson.internal.write.ValueWriter;
import io.pigjson.internal.write.ValueWriters;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.types.pojo.ArrowType;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

/** The {@code head} command. */
@Command(
    name = "head",
    abbreviateSynopsis = true,
    sortOptions = false,
    modelTransformer = TableOptions.Reading.class,
    description = "Prints a table of the first rows.")
final class HeadCommand extends ReadingCommand {
  private static final Options DEFAULTS =
      Options.NONE.with(Option.THREADS, "1").with(Option.BLOCK_SIZE, "16k");

  @CommandLine.Option(
      names = "-n",
      paramLabel = "N",
      description = "The number of rows. Default: 10.")
  int rowCount = 10;

  @Override
  int run(Options options) throws IOException {
    CsvDialect dialect = dialect().firstRows(Math.max(count("-n", rowCount), 1));
    try (Source source = source(options.over(DEFAULTS), dialect);
        Rows rows = source.firstRows(rowCount, Locations.rejects(options))) {
      Table table = new Table();
      table.add(rows.vectors().stream().map(FieldVector::getName).collect(Collectors.toList()));
      try {
        fill(
            table,
            rows,
            new ValueWriters(options.without(Option.KEY).without(Option.TIMESTAMP_FORMAT)));
      } finally {
        StandardOutput.print(table.toString());
      }
      warn(rows.warnings());
    }
    return ExitCode.OK;
  }

  private void fill(Table table, Rows rows, ValueWriters writers) throws IOException {
    int left = rowCount;
    while (left > 0 && rows.next()) {
      List<HeapVector> columns = rows.copy();
      List<ValueWriter> values = new ArrayList<>(writers.forColumns(columns).values());
      for (int row = 0; row < rows.count() && left > 0; row++, left--) {
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
          cells.add(columns.get(i).isNull(row) ? "null" : cell(columns.get(i), values.get(i), row));
        }
        table.add(cells);
      }
    }
  }

  /** Text keeps its quotes only where it would pass for null, or its ends would not show. */
  private static String cell(HeapVector column, ValueWriter writer, int row) throws IOException {
    JsonOutput json = new JsonOutput();
    writer.write(json, row);
    if (json.bytes()[0] != '"') {
      // Epoch seconds with a fraction are hard to recognise as 1.5754130961E9.
      boolean plain =
          column.type() instanceof ArrowType.FloatingPoint && json.toString().matches(".*E1?\\d");
      return plain ? new BigDecimal(json.toString()).toPlainString() : json.toString();
    }
    String text = JsonCursor.over(json).string(0);
    return text.matches("(?s)|null| .*|.* ") ? json.toString() : text;
  }
}
