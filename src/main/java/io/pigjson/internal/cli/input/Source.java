package io.pigjson.internal.cli.input;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.cli.csv.CsvDialect;
import io.pigjson.internal.cli.csv.CsvFile;
import io.pigjson.internal.column.Target;
import io.pigjson.internal.input.Listing;
import io.pigjson.internal.input.LocalFile;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.read.LocalInput;
import io.pigjson.internal.read.ReadListener;
import io.pigjson.internal.read.ReadPlan;
import io.pigjson.internal.schema.Type;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Paths;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files or the stream that a command reads, with their format and the options for them. */
public final class Source implements Closeable {
  /** Any other reading option would change rows, and so cannot be ignored. */
  private static final Set<Option> HARMLESS_FOR_ARROW =
      EnumSet.of(Option.THREADS, Option.BLOCK_SIZE, Option.ON_ERROR, Option.MAX_ERRORS);

  private final String name;
  private final Options given;
  private final CsvDialect dialect;
  private final @Nullable LocalInput stream;
  private final Listing files;
  private final Format format;

  /** Lists an input. With no {@code format}, the files' suffixes tell it, and any other is JSON. */
  public Source(String path, @Nullable Format format, Options options, CsvDialect dialect)
      throws IOException {
    this.given = options;
    this.dialect = dialect;
    if (path.equals(Locations.STANDARD_STREAM)) {
      stream = LocalInput.of("standard input", System.in);
    } else if (Locations.isPlain(path) && LocalFile.of(Paths.get(path)).isStream()) {
      stream = LocalInput.of(Paths.get(path), options);
    } else {
      stream = null;
    }
    name = stream == null ? path : stream.name();
    files = stream == null ? Locations.list(path, options) : stream.forReading();
    this.format = format == null ? formatOf(files.parts()) : format;
    if (this.format == Format.PARQUET) {
      throw new IllegalArgumentException("Parquet cannot be read; the input is JSON, CSV or Arrow");
    }
  }

  private static Format formatOf(List<Part> parts) throws BadInputException {
    Map<Format, String> examples = new EnumMap<>(Format.class);
    for (Part part : parts) {
      Format format = Format.ofPath(part.source().path());
      examples.putIfAbsent(format == null ? Format.JSON : format, part.source().path());
    }
    if (examples.size() > 1) {
      throw new BadInputException(
          "The input mixes formats: "
              + String.join(" and ", examples.values())
              + ". Choose files with a glob.");
    }
    return examples.isEmpty() ? Format.JSON : examples.keySet().iterator().next();
  }

  public Format format() {
    return format;
  }

  /** Its size as stored, or -1 where the bytes that are parsed say nothing of progress. */
  public long size() {
    List<Part> parts = files.parts();
    boolean known =
        stream == null
            && format != Format.CSV
            && parts.stream().noneMatch(part -> Format.isCompressed(part.source().path()));
    return known ? parts.stream().mapToLong(Part::length).sum() : -1;
  }

  /** Decides the schema of JSON or CSV. */
  public ReadPlan plan(Target target) throws IOException {
    return new ListedInput(name, this::forInference).plan(options(), target, null);
  }

  /** Opens all the rows. */
  public Rows rows(ReadListener listener) throws IOException {
    return format == Format.ARROW ? arrowRows() : textRows(plan(Target.ARROW), listener);
  }

  /** Opens the rows with a schema that need only hold the first {@code count}. */
  public Rows firstRows(int count, ReadListener listener) throws IOException {
    boolean declared =
        given.has(Option.SCHEMA) || given.has(Option.SCHEMA_FILE) || given.has(Option.AS_MAP);
    if (format == Format.ARROW
        || declared
        || given.has(Option.SAMPLE)
        || !files.sidecars().isEmpty()) {
      return rows(listener);
    }
    Type schema = FirstRecords.schemaOf(name, forInference().parts(), count, options());
    return textRows(
        new ListedInput(name, () -> files).plan(options(), Target.ARROW, schema), listener);
  }

  private Rows textRows(ReadPlan plan, ReadListener listener) {
    return new TextRows(plan, asJson(files, false).parts(), listener);
  }

  private Rows arrowRows() throws IOException {
    if (files.parts().size() != 1) {
      throw new IllegalArgumentException(
          "Arrow input is one file, and " + name + " has " + files.parts().size());
    }
    for (Option option : Option.values()) {
      if (given.has(option)
          && !HARMLESS_FOR_ARROW.contains(option)
          && !Option.of(Option.Use.WRITE).contains(option)) {
        throw new IllegalArgumentException(
            option.spelling() + " is for JSON and CSV, and the input is Arrow");
      }
    }
    return ArrowRows.open(files.parts().get(0).source());
  }

  private Options options() {
    if (format != Format.CSV) {
      return given;
    }
    // Past a sample, the text 00001 would pass for a number. A stream's sample must fit in memory.
    Options defaults = stream == null ? Options.NONE.with(Option.SAMPLE, "all") : Options.NONE;
    return CsvFile.optionsForCore(given).over(defaults);
  }

  private Listing forInference() {
    return asJson(stream == null ? files : stream.listing(), true);
  }

  private Listing asJson(Listing listing, boolean forInference) {
    if (format != Format.CSV) {
      return listing;
    }
    Listing converted = new Listing(Options.NONE, partitions -> true);
    try {
      for (Part part : listing.parts()) {
        converted.add(new CsvFile(part.source(), dialect, given, forInference), part.partitions());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return converted;
  }

  @Override
  public void close() throws IOException {
    if (stream != null) {
      stream.close();
    }
  }
}
