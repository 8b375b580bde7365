package io.pigjson.internal.cli.output;

import static java.util.Collections.emptyList;

import java.io.IOException;
import java.util.List;

/** Writes the batches of the {@link Rows} that it was made for, in one format. */
public interface RowWriter {
  /** Writes the current batch. */
  void write() throws IOException;

  /** Completes the content, and closes the stream. */
  void finish() throws IOException;

  /** What a user should know of what was written. */
  default List<String> warnings() {
    return emptyList();
  }
}
