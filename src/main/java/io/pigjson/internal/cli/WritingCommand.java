package io.pigjson.internal.cli;

import io.pigjson.internal.cli.csv.CsvDialect;
import io.pigjson.internal.cli.input.Format;
import io.pigjson.internal.cli.input.Locations;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that reads IN and writes OUT. */
abstract class WritingCommand extends ReadingCommand {
  @Option(
      names = "-to",
      paramLabel = "jsonl|csv|arrow|parquet",
      description = "The format of OUT. Default: by suffix, or jsonl on standard output.")
  @Nullable String to;

  @Option(
      names = "-rawCsv",
      description =
          "Leaves CSV text that a spreadsheet would run as a formula without a leading '.")
  boolean rawCsv;

  final Format formatOf(String out) {
    Format format =
        to != null
            ? Format.ofPath("." + choice("-to", to))
            : out.equals(Locations.STANDARD_STREAM) ? Format.JSON : Format.ofPath(out);
    if (format == null) {
      throw new IllegalArgumentException(
          "The suffix of "
              + out
              + " names no format. End it in .jsonl, .csv, .arrow or .parquet, or give -to.");
    }
    return format;
  }

  /** {@code -delimiter} describes the input if that is CSV, and else the output. */
  final char delimiterOf(String out, boolean inputIsCsv) {
    return (inputIsCsv ? new CsvDialect(null, 0) : dialect()).delimiterOf(out);
  }
}
