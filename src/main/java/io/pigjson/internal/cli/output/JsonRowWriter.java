package io.pigjson.internal.cli.output;

import io.pigjson.internal.cli.input.Rows;
import io.pigjson.internal.encode.LineWriter;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.write.ValueWriter;
import io.pigjson.internal.write.ValueWriters;
import java.io.IOException;
import java.io.OutputStream;

/** Writes JSON Lines. */
public final class JsonRowWriter implements RowWriter {
  private final Rows rows;
  private final ValueWriters writers;
  private final LineWriter lines;

  public JsonRowWriter(Rows rows, OutputStream out, Options options) {
    this.rows = rows;
    writers = new ValueWriters(options);
    lines = new LineWriter(out);
  }

  @Override
  public void write() throws IOException {
    ValueWriter records = writers.forRecords(rows.copy());
    for (int row = 0; row < rows.count(); row++) {
      records.write(lines.output(), row);
      lines.endLine();
    }
    lines.flush();
  }

  @Override
  public void finish() throws IOException {
    lines.close();
  }
}
