package io.pigjson.internal.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import io.pigjson.internal.cli.csv.CsvOutput;
import io.pigjson.internal.cli.input.Rows;
import io.pigjson.internal.column.Column;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.JsonOutput;
import io.pigjson.internal.write.HeapVector;
import io.pigjson.internal.write.ValueWriter;
import io.pigjson.internal.write.ValueWriters;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.vector.types.pojo.ArrowType;

/** Writes a header and rows. A nested value is a cell of JSON text. */
public final class CsvRowWriter implements RowWriter {
  private final Rows rows;
  private final ValueWriters writers;
  private final CsvOutput csv;
  private final JsonOutput value = new JsonOutput();

  public CsvRowWriter(Rows rows, CsvOutput csv, Options options) throws IOException {
    this.rows = rows;
    this.csv = csv;
    writers = new ValueWriters(options);
    csv.beginRow();
    for (String name : writers.forColumns(rows.copy()).keySet()) {
      csv.writeText(name);
    }
    csv.endRow();
  }

  @Override
  public void write() throws IOException {
    List<HeapVector> columns = rows.copy();
    List<ValueWriter> values = new ArrayList<>(writers.forColumns(columns).values());
    boolean[] isText = new boolean[columns.size()];
    for (int i = 0; i < isText.length; i++) {
      isText[i] = columns.get(i).type() instanceof ArrowType.Utf8 && !columns.get(i).holdsJson();
    }
    for (int row = 0; row < rows.count(); row++) {
      csv.beginRow();
      for (int i = 0; i < isText.length; i++) {
        HeapVector column = columns.get(i);
        if (column.isNull(row)) {
          writeNull(isText.length);
        } else if (isText[i]) {
          Column text = column.values();
          csv.writeText(
              new String(
                  text.bytes(), text.start(row), text.start(row + 1) - text.start(row), UTF_8));
        } else {
          value.setSize(0);
          values.get(i).write(value, row);
          csv.writeJson(value);
        }
      }
      csv.endRow();
    }
  }

  /** A row of one empty cell would be a blank line, which readers pass over. */
  private void writeNull(int columnCount) throws IOException {
    if (columnCount == 1) {
      csv.writeText("");
    } else {
      csv.writeNull();
    }
  }

  @Override
  public void finish() throws IOException {
    csv.close();
  }

  @Override
  public List<String> warnings() {
    return csv.formulas() == 0
        ? emptyList()
        : singletonList(CsvOutput.formulaWarning(csv.formulas()));
  }
}
