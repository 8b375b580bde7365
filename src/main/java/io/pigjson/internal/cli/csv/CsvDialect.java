package io.pigjson.internal.cli.csv;

import org.jspecify.annotations.Nullable;

/** How the CSV files of one call are spelled. */
public final class CsvDialect {
  final @Nullable Character delimiter;
  final int skipLines;
  final long rowLimit;

  /**
   * Creates a dialect.
   *
   * @param delimiter null to go by the suffix: a tab for {@code .tsv}, else a comma
   * @param skipLines the lines above the header
   */
  public CsvDialect(@Nullable Character delimiter, int skipLines) {
    this(delimiter, skipLines, Long.MAX_VALUE);
  }

  private CsvDialect(@Nullable Character delimiter, int skipLines, long rowLimit) {
    this.delimiter = delimiter;
    this.skipLines = skipLines;
    this.rowLimit = rowLimit;
  }

  /** This dialect for a reader that must not meet a fault below the rows that it wants. */
  public CsvDialect firstRows(long count) {
    return new CsvDialect(delimiter, skipLines, count);
  }

  public char delimiterOf(String path) {
    return delimiter != null ? delimiter : path.matches("(?is).*\\.tsv(\\.\\w+)?") ? '\t' : ',';
  }
}
