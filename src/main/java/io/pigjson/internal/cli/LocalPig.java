package io.pigjson.internal.cli;

import java.io.PrintStream;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.pig.PigRunner;
import org.apache.pig.tools.pigstats.PigStats;

/** Runs a script with Pig in this JVM, whose class path already has our classes. */
final class LocalPig {
  private static final String NO_LOG_FILE = "/dev/null";

  private LocalPig() {}

  /**
   * Runs the script and logs why, if it fails.
   *
   * @return whether it succeeded
   * @throws ParseException if Pig does not take the arguments
   */
  static boolean run(Path script, List<String> arguments) throws ParseException {
    setDefaults();
    PigReport report = PigReport.attach();
    PrintStream err = System.err;
    System.setErr(withoutLogFileNote(err));
    PigStats stats;
    try {
      stats = PigRunner.run(commandLine(script, arguments), null);
    } finally {
      System.setErr(err);
    }
    if (stats.getErrorThrowable() instanceof ParseException) {
      throw (ParseException) stats.getErrorThrowable();
    }
    boolean succeeded = stats.getReturnCode() == PigRunner.ReturnCode.SUCCESS;
    if (!succeeded) {
      report.explainFailure(stats);
    }
    return succeeded;
  }

  /** Pig reads system properties; JAVA_OPTS and Pig's own arguments win over these. */
  private static void setDefaults() {
    Properties system = System.getProperties();
    system.putIfAbsent("exectype", "local");
    system.putIfAbsent("pig.logfile", NO_LOG_FILE);
    system.putIfAbsent("log4jconf", "io/pigjson/internal/cli/pig-log4j.properties");
    system.putIfAbsent("pig.jobcontrol.sleep", "10");
    system.putIfAbsent("mapreduce.client.completion.pollinterval", "10");
  }

  private static String[] commandLine(Path script, List<String> arguments) {
    List<String> properties = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (String argument : arguments) {
      (argument.startsWith("-D") ? properties : others).add(argument);
    }
    // Hadoop takes -D only before all else.
    List<String> line = new ArrayList<>(properties);
    line.add("-param");
    line.add("SCRIPT_DIR=" + quoted(script.toAbsolutePath().resolveSibling("").toString()));
    line.add("-file");
    line.add(script.toString());
    line.addAll(others);
    return line.toArray(new String[0]);
  }

  /** Escapes for the parameter's parser and, for a quote, again for the script's. */
  private static String quoted(String value) {
    return "'" + value.replace("$", "\\$").replace("'", "\\\\'") + "'";
  }

  /** Pig prints this note itself, not through its log. */
  private static PrintStream withoutLogFileNote(PrintStream err) {
    return new PrintStream(err, true) {
      @Override
      public void println(String line) {
        if (!("Details at logfile: " + NO_LOG_FILE).equals(line)) {
          err.println(line);
        }
      }
    };
  }
}
