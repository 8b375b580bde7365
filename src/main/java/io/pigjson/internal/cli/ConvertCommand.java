package io.pigjson.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pigjson.internal.cli.csv.CsvOutput;
import io.pigjson.internal.cli.input.Format;
import io.pigjson.internal.cli.input.Locations;
import io.pigjson.internal.cli.input.Rows;
import io.pigjson.internal.cli.input.Source;
import io.pigjson.internal.cli.output.ArrowRowWriter;
import io.pigjson.internal.cli.output.Compressors;
import io.pigjson.internal.cli.output.CsvRowWriter;
import io.pigjson.internal.cli.output.Destination;
import io.pigjson.internal.cli.output.JsonRowWriter;
import io.pigjson.internal.cli.output.RowWriter;
import io.pigjson.internal.cli.parquet.ParquetRowWriter;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;

/** The {@code convert} command. */
@Command(
    name = "convert",
    abbreviateSynopsis = true,
    sortOptions = false,
    modelTransformer = TableOptions.All.class,
    description = {
      "Converts JSON, CSV or Arrow to JSON Lines, CSV, Arrow or Parquet.",
      "OUT appears whole or not at all."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ConvertCommand extends WritingCommand {
  @Parameters(
      index = "1",
      paramLabel = "OUT",
      description =
          "A file such as out.jsonl, out.csv, out.arrow, out.parquet or out.csv.gz; - is standard output.")
  String out;

  @CommandLine.Option(names = "-overwrite", description = "Replaces OUT if it exists.")
  boolean overwrite;

  @CommandLine.Option(
      names = "-compression",
      paramLabel = "snappy|zstd|gzip|none",
      description = "The codec inside a Parquet file. Default: snappy.")
  @Nullable String compression;

  @Override
  int run(Options options) throws IOException {
    Format format = formatOf(out);
    checkCompression(format);
    try (Source source = source(options, dialect());
        Destination destination = Destination.open(out, overwrite);
        Rows rows = source.rows(Locations.rejects(options));
        OutputStream file = destination.create()) {
      RowWriter writer =
          writer(
              format,
              source,
              rows,
              Format.isCompressed(out) ? Compressors.bySuffix(out, file) : file,
              options);
      try (Progress progress =
          new Progress(source.size(), !out.equals(Locations.STANDARD_STREAM))) {
        while (rows.next()) {
          writer.write();
          progress.update(rows);
        }
      }
      writer.finish();
      destination.commit();
      warn(rows.warnings());
      warn(writer.warnings());
    }
    return ExitCode.OK;
  }

  private void checkCompression(Format format) {
    if (compression != null && format != Format.PARQUET) {
      throw new IllegalArgumentException(
          "-compression is for Parquet. A suffix such as .gz compresses JSON Lines and CSV.");
    } else if (compression != null) {
      choice("-compression", compression);
    }
    if (Format.isCompressed(out) && (format == Format.PARQUET || format == Format.ARROW)) {
      throw new IllegalArgumentException("A codec's suffix is for JSON Lines and CSV: " + out);
    }
  }

  private RowWriter writer(
      Format format, Source source, Rows rows, OutputStream stream, Options given)
      throws IOException {
    // With text on both sides, these describe the input, and the output gets names and ISO times.
    Options options =
        source.format() == Format.ARROW
            ? given
            : given.without(Option.KEY).without(Option.TIMESTAMP_FORMAT);
    switch (format) {
      case JSON:
        // Tags and partitions are fields beside the one map.
        return new JsonRowWriter(
            rows,
            stream,
            rows.vectors().size() > 1 && source.format() != Format.ARROW
                ? options.without(Option.AS_MAP)
                : options);
      case CSV:
        Writer text = new OutputStreamWriter(new BufferedOutputStream(stream, 64 << 10), UTF_8);
        return new CsvRowWriter(
            rows,
            new CsvOutput(text, delimiterOf(out, source.format() == Format.CSV), rawCsv),
            options);
      case ARROW:
        return new ArrowRowWriter(rows, stream);
      default:
        return new ParquetRowWriter(rows, stream, compression == null ? "snappy" : compression);
    }
  }
}
