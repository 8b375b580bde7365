package io.pigjson.internal.cli;

import java.util.HashSet;
import java.util.Set;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.ConsoleAppender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.spi.LoggingEvent;

/** Shows our own warnings and errors on standard error, each once and with no stack trace. */
final class ConsoleLog extends AppenderSkeleton {
  static final String OUR_LOGGER = "io.pigjson";

  private final Set<String> shown = new HashSet<>();

  /** Sends the log to standard error: all of it if verbose, else only what this class shows. */
  static void install(boolean verbose) {
    // Spares Log4j a search of every jar for a configuration file.
    System.setProperty("log4j.defaultInitOverride", "true");
    Logger root = Logger.getRootLogger();
    root.removeAllAppenders();
    root.setLevel(verbose ? Level.INFO : Level.WARN);
    root.addAppender(
        verbose
            ? new ConsoleAppender(
                new PatternLayout("%d{HH:mm:ss} %p %c{1}: %m%n"), ConsoleAppender.SYSTEM_ERR)
            : new ConsoleLog());
  }

  @Override
  protected void append(LoggingEvent event) {
    if (event.getLoggerName().startsWith(OUR_LOGGER)
        && event.getLevel().isGreaterOrEqual(Level.WARN)) {
      String kind = event.getLevel().equals(Level.WARN) ? "warning: " : "error: ";
      String line = kind + event.getRenderedMessage();
      if (shown.add(line)) {
        System.err.println(line);
      }
    }
  }

  @Override
  public boolean requiresLayout() {
    return false;
  }

  @Override
  public void close() {}
}
