package io.pigjson.internal.read;

import io.pigjson.internal.input.FileNode;
import io.pigjson.internal.input.Listing;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What the {@link Planner} may ask about an input. It asks nothing if the schema is declared. */
public interface Input {
  /** What messages call it. */
  String name();

  /** Its files, or null if it does not exist yet. */
  @Nullable Listing listing() throws IOException;

  /** The file that {@code -schemaFile} names. */
  FileNode schemaFile(String path) throws IOException;
}
