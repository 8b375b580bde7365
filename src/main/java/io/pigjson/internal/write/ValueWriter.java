package io.pigjson.internal.write;

import io.pigjson.internal.text.JsonOutput;
import java.io.IOException;

/** Writes one value of a vector, which is not null, as JSON. */
public interface ValueWriter {
  void write(JsonOutput out, int row) throws IOException;
}
