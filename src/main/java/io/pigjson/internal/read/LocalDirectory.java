package io.pigjson.internal.read;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A directory for rejects that needs no Hadoop. */
public final class LocalDirectory implements RejectsWriter.Directory {
  private final Path path;

  public LocalDirectory(Path path) {
    this.path = path;
  }

  @Override
  public OutputStream create(String name) throws IOException {
    return Files.newOutputStream(Files.createDirectories(path).resolve(name));
  }

  @Override
  public boolean rename(String from, String to) throws IOException {
    try {
      Files.move(path.resolve(from), path.resolve(to));
      return true;
    } catch (FileAlreadyExistsException taken) {
      return false;
    }
  }

  @Override
  public void delete(String name) throws IOException {
    Files.deleteIfExists(path.resolve(name));
  }
}
