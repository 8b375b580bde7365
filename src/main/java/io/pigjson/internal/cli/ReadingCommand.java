package io.pigjson.internal.cli;

import static java.util.Arrays.asList;

import io.pigjson.internal.cli.csv.CsvDialect;
import io.pigjson.internal.cli.input.Format;
import io.pigjson.internal.cli.input.Source;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.Printable;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A command that reads IN, with the options of the option table and those of CSV. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
abstract class ReadingCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "IN",
      description =
          "A file, a directory, a glob or a comma list, on any Hadoop file system; - is standard input.")
  String in;

  @Option(
      names = "-from",
      paramLabel = "json|csv|arrow",
      description = "The format of IN. Default: by suffix, else json.")
  @Nullable String from;

  @Option(
      names = "-delimiter",
      paramLabel = "CHAR",
      description =
          "What separates CSV cells; \\t is a tab. Default: a comma, or a tab in a .tsv file.")
  @Nullable String delimiter;

  @Option(
      names = "-skipLines",
      paramLabel = "N",
      description = "The lines above a CSV header, such as a title.")
  int skipLines;

  /** Does the command's work, and returns its exit status. */
  abstract int run(Options options) throws IOException;

  /** Throughout the core, an {@link IllegalArgumentException} is a wrong option or schema. */
  @Override
  public final Integer call() throws IOException {
    try {
      return run(TableOptions.given(spec));
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
  }

  final Source source(Options options, CsvDialect dialect) throws IOException {
    return new Source(in, format(), options.checked(), dialect);
  }

  final @Nullable Format format() {
    return from == null ? null : Format.valueOf(choice("-from", from).toUpperCase(Locale.ROOT));
  }

  final CsvDialect dialect() {
    String character = "\\t".equals(delimiter) || "tab".equals(delimiter) ? "\t" : delimiter;
    if (character != null && !character.matches("[^\"\r\n\\x{10000}-\\x{10FFFF}]")) {
      throw new IllegalArgumentException("-delimiter takes one character, such as ';' or '\\t'");
    }
    return new CsvDialect(
        character == null ? null : character.charAt(0), count("-skipLines", skipLines));
  }

  /** The value of an option whose label lists its choices. */
  final String choice(String option, String value) {
    List<String> choices = asList(spec.findOption(option).paramLabel().split("\\|", -1));
    if (!choices.contains(value)) {
      throw new IllegalArgumentException(
          "Bad value "
              + Printable.quote(value)
              + " for "
              + option
              + ": wanted one of "
              + String.join(", ", choices));
    }
    return value;
  }

  static int count(String option, int value) {
    if (value < 0) {
      throw new IllegalArgumentException(option + " takes a number that is not negative");
    }
    return value;
  }

  final void warn(List<String> warnings) {
    warnings.forEach(warning -> spec.commandLine().getErr().println("warning: " + warning));
  }
}
