package io.pigjson.internal.cli;

import io.pigjson.internal.text.Printable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jline.utils.WCWidth;

/** Text in aligned columns, under a heading, and safe to show on a terminal. Nothing is cut. */
final class Table {
  /** A longer cell pushes the rest of its own row aside, and no other. */
  private static final int WIDEST_COLUMN = 100;

  private final List<List<String>> rows = new ArrayList<>();

  /** Adds a row. The first is the heading. */
  void add(List<String> cells) {
    rows.add(cells.stream().map(Printable::escape).collect(Collectors.toList()));
  }

  @Override
  public String toString() {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, i -> Math.max(widths[i], Math.min(width(row.get(i)), WIDEST_COLUMN)));
    }
    List<List<String>> ruled = new ArrayList<>(rows);
    ruled.add(
        1,
        Arrays.stream(widths)
            .mapToObj(width -> StringUtils.repeat('-', width))
            .collect(Collectors.toList()));
    StringBuilder text = new StringBuilder();
    for (List<String> row : ruled) {
      for (int i = 0; i < widths.length; i++) {
        int padding = i == widths.length - 1 ? 0 : Math.max(widths[i] - width(row.get(i)), 0) + 2;
        text.append(row.get(i)).append(StringUtils.repeat(' ', padding));
      }
      text.append('\n');
    }
    return text.toString();
  }

  private static int width(String text) {
    return text.codePoints().map(WCWidth::wcwidth).sum();
  }
}
