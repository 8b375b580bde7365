package io.pigjson.internal.cli.output;

import io.pigjson.internal.cli.input.Rows;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowFileWriter;

/** Writes an Arrow IPC file. */
public final class ArrowRowWriter implements RowWriter {
  private final Rows rows;
  private final VectorSchemaRoot root;
  private final ArrowFileWriter file;

  public ArrowRowWriter(Rows rows, OutputStream out) {
    this.rows = rows;
    root = new VectorSchemaRoot(rows.fields(), rows.vectors(), 0);
    file =
        new ArrowFileWriter(
            root,
            rows.dictionaries(),
            Channels.newChannel(new BufferedOutputStream(out, 256 << 10)));
  }

  @Override
  public void write() throws IOException {
    root.setRowCount(rows.count());
    file.writeBatch();
  }

  @Override
  public void finish() throws IOException {
    file.end();
    file.close();
  }
}
