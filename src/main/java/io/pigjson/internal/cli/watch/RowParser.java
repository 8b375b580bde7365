package io.pigjson.internal.cli.watch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.block.TextSource;
import io.pigjson.internal.cli.csv.CsvDialect;
import io.pigjson.internal.cli.csv.CsvFile;
import io.pigjson.internal.cli.input.Format;
import io.pigjson.internal.cli.input.ListedInput;
import io.pigjson.internal.cli.input.Locations;
import io.pigjson.internal.cli.input.LoneFile;
import io.pigjson.internal.cli.input.Rows;
import io.pigjson.internal.cli.input.TextRows;
import io.pigjson.internal.column.Target;
import io.pigjson.internal.decode.RecordSchema;
import io.pigjson.internal.input.Listing;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.read.ReadPlan;
import io.pigjson.internal.text.JsonOutput;
import io.pigjson.internal.text.Printable;
import io.pigjson.internal.write.HeapVector;
import io.pigjson.internal.write.ValueWriter;
import io.pigjson.internal.write.ValueWriters;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a part of a file as {@link Row}s. With no declared schema a row is its record as written:
 * an inferred schema would change with the input, and so change rows that nobody had touched.
 */
public final class RowParser {
  final Options options;
  private final @Nullable Format format;
  private final CsvDialect dialect;
  private final @Nullable String primaryKey;
  private final List<String> stamps;
  private final Consumer<String> warnings;

  /** Creates a parser. No row may have a field that is named as one of the {@code stamps}. */
  public RowParser(
      Options options,
      @Nullable Format format,
      CsvDialect dialect,
      @Nullable String primaryKey,
      List<String> stamps,
      Consumer<String> warnings) {
    boolean declared = options.has(Option.SCHEMA) || options.has(Option.SCHEMA_FILE);
    for (Option option :
        asList(
            Option.KEY,
            Option.REST,
            Option.BY_POSITION,
            Option.UNEXPECTED_FIELDS,
            Option.TIMESTAMP_FORMAT,
            Option.EPOCH,
            Option.TIMEZONE)) {
      if (!declared && options.has(option)) {
        throw new IllegalArgumentException(
            "In watch, " + option.spelling() + " needs -schema or -schemaFile");
      }
    }
    this.options = declared ? options : options.with(Option.AS_MAP, "");
    this.format = format;
    this.dialect = dialect;
    this.primaryKey = primaryKey;
    this.stamps = stamps;
    this.warnings = warnings;
  }

  boolean isCsv(TextSource file) throws BadInputException {
    Format actual = format == null ? Format.ofPath(file.path()) : format;
    if (actual == Format.ARROW || actual == Format.PARQUET) {
      throw new BadInputException("watch follows JSON and CSV, and not " + file.path());
    }
    return actual == Format.CSV;
  }

  /** The rows of a part. With {@code asLines}, its layout is known to be JSON Lines. */
  List<Row> parse(Part part, boolean asLines) throws IOException {
    boolean csv = isCsv(part.source());
    Options forCore =
        csv
            ? CsvFile.optionsForCore(options)
            : asLines ? options.with(Option.LAYOUT, "lines") : options;
    Listing listing = new Listing(Options.NONE, partitions -> true);
    listing.add(
        csv ? new CsvFile(part.source(), dialect, options, true) : new LoneFile(part.source()),
        part.partitions());
    ReadPlan plan =
        new ListedInput(part.source().path(), () -> listing).plan(forCore, Target.ARROW, null);
    Part read =
        csv
            ? new Part(
                new CsvFile(part.source(), dialect, options, false),
                0,
                part.end(),
                part.partitions(),
                Options.NONE)
            : part;
    List<Row> rows = new ArrayList<>();
    try (Rows batches = new TextRows(plan, singletonList(read), Locations.rejects(options))) {
      while (batches.next()) {
        addBatch(batches, plan.schema(), part.source().path(), rows);
      }
      batches.warnings().stream()
          .filter(warning -> part.start() == 0 || !warning.startsWith("Field"))
          .forEach(warnings);
    }
    return rows;
  }

  private void addBatch(Rows batch, RecordSchema schema, String path, List<Row> rows)
      throws IOException {
    List<HeapVector> columns = batch.copy();
    Options spelling = options.without(Option.KEY).without(Option.TIMESTAMP_FORMAT);
    List<ValueWriter> writers =
        new ArrayList<>(new ValueWriters(spelling).forColumns(columns).values());
    JsonOutput json = new JsonOutput();
    for (int row = 0; row < batch.count(); row++) {
      Map<String, String> members = new LinkedHashMap<>();
      for (int i = 0; i < columns.size(); i++) {
        json.setSize(0);
        boolean isNull = columns.get(i).isNull(row);
        if (isNull) {
          json.writeNull();
        } else {
          writers.get(i).write(json, row);
        }
        if (schema.source(i) != RecordSchema.Source.RECORD) {
          members.put(columns.get(i).name(), json.toString());
        } else if (!isNull) {
          members.putAll(Row.members(json.toString()));
        }
      }
      rows.add(rowOf(members, path, json));
    }
  }

  private Row rowOf(Map<String, String> members, String path, JsonOutput json)
      throws BadInputException {
    json.setSize(0);
    members.forEach(
        (name, value) -> {
          json.append(',');
          json.writeString(name);
          json.append(':');
          json.append(value.getBytes(UTF_8));
        });
    json.closeContainer(0, '{', '}');
    for (String stamp : stamps) {
      if (members.containsKey(stamp)) {
        throw new BadInputException(
            path
                + " has a field "
                + Printable.quote(stamp)
                + ", and so has the log. Give the log's another name with -"
                + (stamp.equals(stamps.get(0)) ? "time" : "diff")
                + "Field.");
      }
    }
    String key = primaryKey == null ? null : members.getOrDefault(primaryKey, "null");
    if ("null".equals(key)) {
      throw new BadInputException(
          path
              + ": the -primaryKey "
              + primaryKey
              + " is missing or null in "
              + Printable.excerpt(json.toString()));
    }
    return new Row(json.toString(), key);
  }
}
