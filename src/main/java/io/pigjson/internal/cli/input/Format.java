package io.pigjson.internal.cli.input;

import org.jspecify.annotations.Nullable;

/** The kinds of file that commands read and write. */
public enum Format {
  JSON("jsonl|ndjson|json"),
  CSV("csv|tsv"),
  ARROW("arrow|arrows|feather"),
  PARQUET("parquet");

  private static final String CODECS = "gz|bz2|deflate|lz4|snappy|zst";

  private final String suffixes;

  Format(String suffixes) {
    this.suffixes = suffixes;
  }

  /** The format that a file's suffix names, before any codec's. */
  public static @Nullable Format ofPath(String path) {
    for (Format format : values()) {
      if (path.matches("(?is).*\\.(" + format.suffixes + ")(\\.(" + CODECS + "))?")) {
        return format;
      }
    }
    return null;
  }

  /** Whether a path ends in the suffix of one of Hadoop's codecs. */
  public static boolean isCompressed(String path) {
    return path.matches("(?s).*\\.(" + CODECS + ")");
  }
}
