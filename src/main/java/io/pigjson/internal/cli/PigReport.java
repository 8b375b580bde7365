package io.pigjson.internal.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;
import org.apache.pig.tools.pigstats.PigStats;

/** Picks out of Pig's and Hadoop's log what a user needs, and logs that again as our own. */
final class PigReport extends AppenderSkeleton {
  private static final Logger LOG = Logger.getLogger(PigReport.class);

  // In local mode the exception of a failed submission or task reaches these loggers, never Pig.
  private static final String SUBMITTER =
      "org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob";
  private static final String TASK_RUNNER = "org.apache.hadoop.mapred.LocalJobRunner";

  private static final Pattern PLACE_IN_SCRIPT = Pattern.compile("<(file .*?, )?line \\d+, [^>]*>");

  private final List<String> errorsShown = new ArrayList<>();
  private final List<Throwable> jobFailures = new ArrayList<>();

  /** Starts to listen to the log. */
  static PigReport attach() {
    PigReport report = new PigReport();
    Logger.getLogger(SUBMITTER).setLevel(Level.INFO);
    Logger.getRootLogger().addAppender(report);
    return report;
  }

  @Override
  protected void append(LoggingEvent event) {
    String logger = event.getLoggerName();
    String message = String.valueOf(event.getRenderedMessage());
    if (logger.startsWith(ConsoleLog.OUR_LOGGER)) {
      if (event.getLevel().isGreaterOrEqual(Level.ERROR)) {
        errorsShown.add(message);
      }
    } else if (logger.equals(SUBMITTER) || logger.equals(TASK_RUNNER)) {
      if (event.getThrowableInformation() != null) {
        jobFailures.add(event.getThrowableInformation().getThrowable());
      }
    } else if (logger.endsWith(".MapReduceLauncher") && message.startsWith("Encountered Warning")) {
      // Pig's count of the values that it turned to null.
      LOG.warn(message);
    }
  }

  /** Logs the causes of a failed run, but for those that the loader or storer has logged. */
  void explainFailure(PigStats stats) {
    List<Throwable> failures = new ArrayList<>(jobFailures);
    if (stats.getErrorThrowable() != null && (failures.isEmpty() || !repeatsJobFailure(stats))) {
      failures.add(stats.getErrorThrowable());
    }
    for (Throwable failure : failures) {
      String message = describe(cause(failure));
      String place = PLACE_IN_SCRIPT.matcher(message).find() ? "" : placeInScript(failure);
      if (errorsShown.stream().noneMatch(e -> e.contains(message) || message.contains(e))) {
        LOG.error(place.isEmpty() ? message : place + " " + message);
      } else if (!place.isEmpty()) {
        LOG.error("the statement at fault is at " + place);
      }
    }
    if (errorsShown.isEmpty()) {
      LOG.error("the script failed; -verbose shows Pig's log");
    }
  }

  /** Whether Pig's own error is only "Unable to open iterator" or "Stopping execution". */
  private static boolean repeatsJobFailure(PigStats stats) {
    return stats.getErrorCode() == 1066 || stats.getErrorCode() == 6017;
  }

  /** Our own exception if the chain has one, else the root cause. */
  private static Throwable cause(Throwable failure) {
    Throwable cause = failure;
    for (Throwable t = failure; t != null && !isOurs(cause); t = t.getCause()) {
      if (!(t instanceof ReflectiveOperationException)) {
        cause = t;
      }
    }
    return cause;
  }

  private static String describe(Throwable cause) {
    String message = cause.getMessage();
    boolean worded = isOurs(cause) || cause instanceof IOException || isPigs(cause);
    return worded && message != null ? message.trim() : cause.toString();
  }

  private static String placeInScript(Throwable failure) {
    for (Throwable t = failure; t != null; t = t.getCause()) {
      Matcher place = PLACE_IN_SCRIPT.matcher(String.valueOf(t.getMessage()));
      if (place.find()) {
        return place.group();
      }
    }
    return "";
  }

  private static boolean isOurs(Throwable t) {
    StackTraceElement[] trace = t.getStackTrace();
    return trace.length > 0 && trace[0].getClassName().startsWith("io.pigjson.");
  }

  private static boolean isPigs(Throwable t) {
    return t.getClass().getName().startsWith("org.apache.pig.");
  }

  @Override
  public boolean requiresLayout() {
    return false;
  }

  @Override
  public void close() {}
}
