package io.pigjson.internal.cli;

import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The command line. A command throws {@link ParameterException} for a wrong call (exit 2) and any
 * other exception for bad data or a failed job (exit 1).
 *
 * <p>Every command's class is loaded at each start, so its fields and signatures must not name Pig
 * or Hadoop.
 */
@Command(
    name = "pig-arrow-json",
    description = "Reads and writes JSON, with Apache Pig or without.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      RunCommand.class,
      SchemaCommand.class,
      HeadCommand.class,
      CheckCommand.class,
      ConvertCommand.class,
      WatchCommand.class
    },
    versionProvider = Main.Version.class)
public final class Main {
  @Option(
      names = "-verbose",
      scope = ScopeType.INHERIT,
      description = "Show the whole log, with stack traces.")
  boolean verbose;

  @Option(
      names = {"--help", "-h"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  private Main() {}

  /** Runs one command and exits with its status. */
  public static void main(String[] args) {
    try {
      System.exit(commandLine().execute(args));
    } catch (OutOfMemoryError e) {
      System.err.println("error: out of memory. Give Java more, as with JAVA_OPTS=-Xmx8g.");
      System.exit(ExitCode.SOFTWARE);
    }
  }

  static CommandLine commandLine() {
    Main main = new Main();
    return new CommandLine(main)
        // Options are words after one dash, as in Pig, and a JSON key may begin with "@".
        .setPosixClusteredShortOptionsAllowed(false)
        .setExpandAtFiles(false)
        .setUsageHelpLongOptionsMaxWidth(26)
        .setExecutionStrategy(main::execute)
        .setParameterExceptionHandler(Main::wrongCall)
        .setExecutionExceptionHandler(main::failed);
  }

  private int execute(ParseResult call) {
    ConsoleLog.install(verbose);
    // Parsing takes "-n=1" too, and is done; help shows the spelling that Pig scripts use.
    call.commandSpec().commandLine().setSeparator(" ");
    return new RunLast().execute(call);
  }

  private static int wrongCall(ParameterException e, String[] args) {
    CommandLine command = e.getCommandLine();
    if (command.getParent() == null) {
      boolean unknown = e instanceof UnmatchedArgumentException;
      String word = unknown ? ((UnmatchedArgumentException) e).getUnmatched().get(0) : "";
      command
          .getErr()
          .println("error: " + (unknown ? "no such command or option: " + word : e.getMessage()));
      command.setSeparator(" ").usage(command.getErr());
      return ExitCode.USAGE;
    }
    command.getErr().println("error: " + e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, command.getErr());
    command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  private int failed(Exception e, CommandLine command, ParseResult call) {
    if (verbose) {
      e.printStackTrace(command.getErr());
    }
    command.getErr().println("error: " + describe(e));
    return ExitCode.SOFTWARE;
  }

  private static String describe(Exception e) {
    if (e instanceof NoSuchFileException) {
      return "no such file: " + e.getMessage();
    } else if (e instanceof AccessDeniedException) {
      return "permission denied: " + e.getMessage();
    }
    return e.getMessage() == null ? e.toString() : e.getMessage();
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"pig-arrow-json " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
