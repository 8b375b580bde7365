package io.pigjson.internal.cli;

import io.pigjson.internal.cli.input.Locations;
import io.pigjson.internal.cli.input.Rows;
import io.pigjson.internal.cli.input.Source;
import io.pigjson.internal.cli.output.StandardOutput;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import java.io.IOException;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

/** The {@code check} command. */
@Command(
    name = "check",
    abbreviateSynopsis = true,
    sortOptions = false,
    modelTransformer = TableOptions.Reading.class,
    description = {
      "Reads everything, and reports records, nulls and errors.",
      "The exit status is 1 if there is any error."
    })
final class CheckCommand extends ReadingCommand {
  private static final Options GO_ON =
      Options.NONE.with(Option.ON_ERROR, "skip").with(Option.MAX_ERRORS, "999999999999999999");

  @Override
  int run(Options given) throws IOException {
    Options options = given.is(Option.ON_ERROR, "fail") ? given : given.over(GO_ON);
    CheckReport report = new CheckReport(Locations.rejects(options));
    try (Source source = source(options, dialect());
        Rows rows = source.rows(report)) {
      report.start(rows);
      try (Progress progress = new Progress(source.size(), true)) {
        while (rows.next()) {
          report.add(rows);
          progress.update(rows);
        }
      } catch (IOException e) {
        StandardOutput.print("Up to the error that stopped the check:\n" + report);
        throw e;
      }
      StandardOutput.print(report.toString());
      // The report says more of what was skipped than its warning does.
      warn(
          rows.warnings().stream()
              .filter(warning -> !warning.startsWith("-onError"))
              .collect(Collectors.toList()));
    }
    return report.hasErrors() ? ExitCode.SOFTWARE : ExitCode.OK;
  }
}
