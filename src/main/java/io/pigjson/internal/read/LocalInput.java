package io.pigjson.internal.read;

import io.pigjson.internal.input.FileNode;
import io.pigjson.internal.input.Listing;
import io.pigjson.internal.input.LocalFile;
import io.pigjson.internal.input.StreamSource;
import io.pigjson.internal.options.Options;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.jspecify.annotations.Nullable;

/** An input that needs no Hadoop: a local file or directory, or a stream. */
public final class LocalInput implements Input, Closeable {
  private final String name;
  private final Listing files;
  private final @Nullable StreamSource stream;
  private final Closeable resource;

  private LocalInput(
      String name, Listing files, @Nullable StreamSource stream, Closeable resource) {
    this.name = name;
    this.files = files;
    this.stream = stream;
    this.resource = resource;
  }

  public static LocalInput of(Path path, Options options) throws IOException {
    LocalFile file = LocalFile.of(path);
    return file.isStream()
        ? of(file.path(), Files.newInputStream(path))
        : new LocalInput(file.path(), Listing.of(file, options), null, () -> {});
  }

  /** A stream, which {@link #close} closes. Messages call it {@code name}. */
  public static LocalInput of(String name, InputStream in) {
    StreamSource stream = new StreamSource(name, in);
    return new LocalInput(name, Listing.of(stream), stream, in);
  }

  @Override
  public String name() {
    return name;
  }

  /** The files for the planner. What it reads of a stream is kept for {@link #forReading}. */
  @Override
  public Listing listing() {
    return stream == null ? files : Listing.of(stream.forSampling());
  }

  /** The files for the read itself. */
  public Listing forReading() {
    return files;
  }

  @Override
  public FileNode schemaFile(String path) throws IOException {
    return LocalFile.of(Paths.get(path));
  }

  @Override
  public void close() throws IOException {
    resource.close();
  }
}
