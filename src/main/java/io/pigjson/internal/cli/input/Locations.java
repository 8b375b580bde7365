package io.pigjson.internal.cli.input;

import static java.util.Collections.emptyList;

import io.pigjson.internal.input.FileNode;
import io.pigjson.internal.input.Listing;
import io.pigjson.internal.input.LocalFile;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.read.LocalDirectory;
import io.pigjson.internal.read.ReadListener;
import io.pigjson.internal.read.RejectsWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

/** Finds what a path names. A plain local one is read without Hadoop, which is slow to start. */
public final class Locations {
  /** Stands for standard input or output. */
  public static final String STANDARD_STREAM = "-";

  private Locations() {}

  /** Whether a path is a URI, such as {@code hdfs://...}. */
  public static boolean hasScheme(String path) {
    return path.matches("(?s)[A-Za-z][\\w+.-]+:/.*");
  }

  /** Whether a path names one local file or directory, which need not exist. */
  public static boolean isPlain(String path) {
    return !hasScheme(path)
        && (!path.matches("(?s).*[*?\\[{,].*") || Files.exists(Paths.get(path)));
  }

  /** The files of a file, a directory, a glob or a comma list. */
  public static Listing list(String path, Options options) throws IOException {
    if (isPlain(path)) {
      Listing files = Listing.of(LocalFile.of(Paths.get(path)), options);
      if (files.parts().stream().noneMatch(Locations::needsHadoopCodec)) {
        return files;
      }
    }
    return HadoopLocations.list(path, options);
  }

  /** The same files, where a path that matches nothing has none. */
  public static List<Part> listPresent(String path, Options options) throws IOException {
    if (!isPlain(path)) {
      return HadoopLocations.listPresent(path, options);
    }
    return Files.exists(Paths.get(path)) ? list(path, options).parts() : emptyList();
  }

  private static boolean needsHadoopCodec(Part part) {
    String path = part.source().path();
    return !path.endsWith(".gz") && Format.isCompressed(path);
  }

  static FileNode file(String path) throws IOException {
    return hasScheme(path) ? HadoopLocations.file(path) : LocalFile.of(Paths.get(path));
  }

  /** What writes the errors that {@code -rejects} asks for. */
  public static ReadListener rejects(Options options) throws IOException {
    String path = options.get(Option.REJECTS);
    if (path == null) {
      return ReadListener.NONE;
    }
    return new RejectsWriter(
        hasScheme(path) ? HadoopLocations.directory(path) : new LocalDirectory(Paths.get(path)));
  }
}
