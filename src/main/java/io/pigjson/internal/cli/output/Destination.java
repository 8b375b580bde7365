package io.pigjson.internal.cli.output;

import io.pigjson.internal.cli.input.Locations;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Paths;
import java.util.concurrent.ThreadLocalRandom;

/** An output that appears under its name when it is committed, and else not at all. */
public interface Destination extends Closeable {
  /** Starts an output, refusing one that is there unless it is to be overwritten. */
  static Destination open(String path, boolean overwrite) throws IOException {
    if (path.equals(Locations.STANDARD_STREAM)) {
      return new StandardOutput();
    } else if (!Locations.hasScheme(path)) {
      return new LocalDestination(Paths.get(path), overwrite);
    }
    return HadoopDestination.open(path, overwrite);
  }

  /** The name of the file that becomes {@code name}. Readers of the directory pass over it. */
  static String draftName(String name) {
    return "." + name + "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp";
  }

  /** The refusal of an output that is there. */
  static IllegalArgumentException exists(Object path, boolean isDirectory) {
    return new IllegalArgumentException(
        path + (isDirectory ? " is a directory" : " exists. Replace it with -overwrite."));
  }

  /** Opens the content, once. The caller closes it before the commit. */
  OutputStream create() throws IOException;

  void commit() throws IOException;
}
