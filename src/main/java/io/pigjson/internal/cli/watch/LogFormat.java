package io.pigjson.internal.cli.watch;

import java.io.IOException;
import java.util.Collection;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * How the log spells a change: a <i>start</i> that depends on the row alone, then the time and the
 * diff. Rows are compared by their starts, so the log can be summed without parsing its values.
 */
public interface LogFormat {
  /** Whether a line break between double quotes is part of a line. */
  boolean quotesSpanLines();

  /** Takes the first line of an old log. Returns true if that is a header and not a change. */
  boolean takeHeader(String line) throws IOException;

  /**
   * Settles the columns from the first rows. Returns the header that is yet to be written, or "".
   */
  String header(Collection<String> jsonRows) throws IOException;

  /** The start of a row's line. */
  String start(String jsonRow) throws IOException;

  /** The rest of a line, with its line break. */
  String end(long time, int diff);

  /** Matches what {@link #end} gives, less the line break. Group 1 is the diff. */
  Pattern endPattern();

  /** Whether a file that has these bytes and no whole line is a log that was cut by a kill. */
  boolean mayStartLog(byte[] bytes);

  /** Hears of the starts that have just been written, with their counts. */
  default void written(Map<String, Integer> starts) {}
}
