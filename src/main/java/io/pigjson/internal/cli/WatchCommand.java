package io.pigjson.internal.cli;

import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;

import io.pigjson.internal.cli.input.Format;
import io.pigjson.internal.cli.input.Locations;
import io.pigjson.internal.cli.watch.ChangeLog;
import io.pigjson.internal.cli.watch.CsvLogFormat;
import io.pigjson.internal.cli.watch.JsonLogFormat;
import io.pigjson.internal.cli.watch.LogFormat;
import io.pigjson.internal.cli.watch.RowParser;
import io.pigjson.internal.cli.watch.Watcher;
import io.pigjson.internal.options.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code watch} command. */
@Command(
    name = "watch",
    abbreviateSynopsis = true,
    sortOptions = false,
    modelTransformer = TableOptions.Reading.class,
    description = {
      "Follows a file or a directory, and logs each row that comes or goes.",
      "A line of OUT is the row, its time in epoch milliseconds, and diff 1 or -1. Started again on the same OUT, it repeats and loses nothing."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class WatchCommand extends WritingCommand {
  @Parameters(
      index = "1",
      paramLabel = "OUT",
      description = "A local .jsonl or .csv file; - is standard output.")
  String out;

  @Option(
      names = "-primaryKey",
      paramLabel = "FIELD",
      description = "A field that no two rows may share.")
  @Nullable String primaryKey;

  @Option(names = "-once", description = "Logs what has changed since the last run, and exits.")
  boolean once;

  @Option(
      names = "-timeField",
      paramLabel = "NAME",
      description = "The log's name for the time. Default: time.")
  String timeField = "time";

  @Option(
      names = "-diffField",
      paramLabel = "NAME",
      description = "The log's name for 1 or -1. Default: diff.")
  String diffField = "diff";

  @Override
  int run(Options options) throws IOException {
    Format format = formatOf(out);
    if (in.equals(Locations.STANDARD_STREAM)) {
      throw new IllegalArgumentException("watch follows files, and not standard input");
    } else if ((format != Format.JSON && format != Format.CSV)
        || Format.isCompressed(out)
        || Locations.hasScheme(out)) {
      throw new IllegalArgumentException(
          "watch appends to a local, uncompressed .jsonl or .csv file");
    } else if (timeField.equals(diffField)) {
      throw new IllegalArgumentException("-timeField and -diffField must differ");
    }
    Path log = out.equals(Locations.STANDARD_STREAM) ? null : Paths.get(out);
    if (log == null || !Files.exists(log)) {
      // On a first run, a missing input is a slip and not a deletion.
      Locations.list(in, options);
    }
    Consumer<String> warnings = warning -> warn(singletonList(warning));
    List<String> stamps = asList(timeField, diffField);
    LogFormat lines =
        format == Format.JSON
            ? new JsonLogFormat(stamps)
            : new CsvLogFormat(
                stamps,
                delimiterOf(out, format() == Format.CSV || Format.ofPath(in) == Format.CSV),
                rawCsv,
                warnings);
    RowParser parser =
        new RowParser(options.checked(), format(), dialect(), primaryKey, stamps, warnings);
    try (ChangeLog changes = ChangeLog.open(log, lines)) {
      Watcher watcher = new Watcher(in, options, parser, changes, warnings);
      if (once) {
        watcher.catchUp();
      } else {
        watcher.follow();
      }
    }
    return ExitCode.OK;
  }
}
