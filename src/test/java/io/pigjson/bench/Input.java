package io.pigjson.bench;

import java.nio.file.Path;

/** A generated file, or a directory of them. */
final class Input {
  final Path path;
  final String schema;

  /** The size of the text, uncompressed. */
  final long bytes;

  Input(Path path, String schema, long bytes) {
    this.path = path;
    this.schema = schema;
    this.bytes = bytes;
  }
}
