package io.pigjson.internal.cli.csv;

import static java.util.Arrays.asList;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.text.Printable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The column names of a CSV file. It refuses a first row that is plainly something else. */
final class CsvHeader {
  private static final String TITLE_REMEDY =
      "If a title stands above the header, pass over it with -skipLines N.";

  final List<String> names = new ArrayList<>();
  private final long line;

  /** Takes the current row for the header. */
  CsvHeader(CsvRows rows, CsvDialect dialect) throws BadInputException {
    line = rows.line();
    Set<String> seen = new HashSet<>();
    int unnamed = 0;
    for (String cell : rows.cells()) {
      String name =
          cell == null || cell.trim().isEmpty() ? Type.positionName(unnamed++) : cell.trim();
      if (!seen.add(name)) {
        throw rows.fault("the header names two columns " + Printable.quote(name) + ". Rename one.");
      }
      names.add(name);
    }
    if (looksLikeATitle(rows.cells())) {
      throw rows.fault(
          "wanted a header, found a row whose cells are mostly empty. " + TITLE_REMEDY);
    } else if (names.size() == 1 && dialect.delimiter == null) {
      refuseOtherDelimiters(rows);
    }
  }

  /** A spreadsheet pads a title, or the headings of groups of columns, with empty cells. */
  private static boolean looksLikeATitle(List<@Nullable String> cells) {
    String pattern =
        cells.stream().map(cell -> cell == null ? "_" : "x").collect(Collectors.joining());
    long empty = cells.stream().filter(Objects::isNull).count();
    return pattern.matches("x?_+") || (pattern.matches(".*x_+x.*") && 2 * empty >= cells.size());
  }

  private void refuseOtherDelimiters(CsvRows rows) throws BadInputException {
    for (String other : asList(";", "\t", "|", ",")) {
      if (names.get(0).contains(other)) {
        throw rows.fault(
            "the header is the one column "
                + Printable.quote(names.get(0))
                + ". If the file has another delimiter, give -delimiter '"
                + Printable.escape(other)
                + "'. "
                + TITLE_REMEDY);
      }
    }
  }

  /** Why a row of another width is refused. */
  String mismatch(int cells) {
    return "the row has "
        + cells
        + " cell(s), and the header on line "
        + line
        + " has "
        + names.size()
        + ". A cell that holds the -delimiter needs quotes. "
        + TITLE_REMEDY
        + " -onError skip would drop the row.";
  }
}
