package io.pigjson.internal.cli;

import static java.util.Arrays.asList;

import io.pigjson.internal.cli.csv.CsvAsJson;
import io.pigjson.internal.cli.csv.CsvFile;
import io.pigjson.internal.cli.input.Rows;
import io.pigjson.internal.decode.Problem;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.read.ReadListener;
import io.pigjson.internal.text.Printable;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.complex.MapVector;
import org.apache.arrow.vector.complex.StructVector;

/** Counts records, nulls by field, and errors by field and reason. */
final class CheckReport implements ReadListener {
  /** Each new key is a field of its own, and keys can be data. */
  private static final int MOST_GROUPS = 100;

  private final ReadListener rejects;
  private final Map<String, Long> nulls = new LinkedHashMap<>();
  private final Map<List<String>, Group> groups = new LinkedHashMap<>();
  private long records;
  private long errors;
  private long ungrouped;

  CheckReport(ReadListener rejects) {
    this.rejects = rejects;
  }

  /** Takes in the fields, before the first batch. */
  void start(Rows rows) {
    rows.vectors().forEach(vector -> countNulls(vector, vector.getName()));
  }

  /** Takes in the current batch. */
  void add(Rows rows) {
    records += rows.count();
    start(rows);
  }

  private void countNulls(FieldVector vector, String path) {
    nulls.merge(path, vector.getValueCount() == 0 ? 0L : vector.getNullCount(), Long::sum);
    countNullsInside(vector, path);
  }

  private void countNullsInside(FieldVector vector, String path) {
    for (FieldVector child : vector.getChildrenFromFields()) {
      if (vector instanceof StructVector) {
        countNulls(child, path + "." + child.getName());
      } else if (!(vector instanceof MapVector)) {
        countNullsInside(child, path);
      }
    }
  }

  @Override
  public void skipped(Part part, Problem problem, Supplier<String> place) throws IOException {
    rejects.skipped(part, problem, place);
    errors++;
    boolean ragged =
        part.source() instanceof CsvFile && problem.text().startsWith(CsvAsJson.RAGGED);
    List<String> kind = asList(problem.field(), problem.wanted());
    Group group = groups.get(kind);
    if (group == null && groups.size() < MOST_GROUPS) {
      group =
          new Group(
              place.get(),
              ragged ? "found a row with more or fewer cells than the header" : problem.reason());
      groups.put(kind, group);
    }
    if (group == null) {
      ungrouped++;
    } else {
      group.count++;
    }
  }

  @Override
  public void partEnded(Part part, boolean complete) throws IOException {
    rejects.partEnded(part, complete);
  }

  boolean hasErrors() {
    return errors > 0;
  }

  @Override
  public String toString() {
    Table table = new Table();
    table.add(asList("field", "nulls"));
    nulls.forEach((field, count) -> table.add(asList(field, count.toString())));
    StringBuilder text = new StringBuilder();
    text.append("records: ")
        .append(records)
        .append("\nerrors: ")
        .append(errors)
        .append("\n\n")
        .append(table);
    groups.forEach(
        (kind, group) -> {
          String subject =
              kind.get(0).isEmpty()
                  ? "bad record(s), not counted above"
                  : "error(s) in field " + Printable.escape(kind.get(0));
          text.append('\n').append(group.count).append(' ').append(subject);
          text.append("\n  first: ").append(Printable.escape(group.firstPlace));
          text.append("\n  ").append(group.firstReason).append('\n');
        });
    return text
        + (ungrouped == 0
            ? ""
            : "\n" + ungrouped + " error(s) of other kinds; -rejects lists them all\n");
  }

  /** Errors in one field that want the same thing. */
  private static final class Group {
    final String firstPlace;
    final String firstReason;
    long count;

    Group(String firstPlace, String firstReason) {
      this.firstPlace = firstPlace;
      this.firstReason = firstReason;
    }
  }
}
