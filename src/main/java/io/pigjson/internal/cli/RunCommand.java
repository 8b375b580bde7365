package io.pigjson.internal.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** The {@code run} command. */
@Command(
    name = "run",
    customSynopsis = "pig-arrow-json run SCRIPT [-verbose] [Pig's arguments]",
    description = {
      "Runs a Pig script in local mode, with JsonLoader and JsonStorage registered.",
      "Pig's arguments, such as -param NAME=VALUE and -DPROPERTY=VALUE, follow the script. "
          + "In the script, $SCRIPT_DIR is the folder that holds it."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class RunCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(index = "0", paramLabel = "SCRIPT", description = "The Pig script.")
  Path script;

  @Unmatched List<String> pigArguments = new ArrayList<>();

  @Override
  public Integer call() {
    if (!Files.exists(script) || Files.isDirectory(script)) {
      throw new ParameterException(spec.commandLine(), "no such script: " + script);
    }
    try {
      return LocalPig.run(script, pigArguments) ? ExitCode.OK : ExitCode.SOFTWARE;
    } catch (ParseException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
  }
}
