package io.pigjson.internal.cli.output;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** A local file, written under a hidden name and then renamed. */
final class LocalDestination implements Destination {
  private final Path target;
  private final Path draft;
  private final boolean overwrite;

  LocalDestination(Path path, boolean overwrite) throws IOException {
    this.overwrite = overwrite;
    if (Files.isDirectory(path) || (!overwrite && Files.exists(path))) {
      throw Destination.exists(path, Files.isDirectory(path));
    } else if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new IllegalArgumentException(path + " is not a regular file. Standard output is -.");
    } else if (!Files.isDirectory(requireNonNull(path.toAbsolutePath().getParent()))) {
      throw new IllegalArgumentException("The directory of " + path + " does not exist");
    }
    target = Files.exists(path) ? path.toRealPath() : path;
    draft = target.resolveSibling(Destination.draftName(String.valueOf(target.getFileName())));
  }

  @Override
  public OutputStream create() throws IOException {
    draft.toFile().deleteOnExit();
    OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW);
    if (Files.exists(target)) {
      // A private file stays private.
      Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
    }
    return out;
  }

  @Override
  public void commit() throws IOException {
    // Without this, a power cut could leave the name on a file that has no content yet.
    try (FileChannel written = FileChannel.open(draft)) {
      written.force(false);
    }
    if (overwrite) {
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } else {
      Files.move(draft, target);
    }
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(draft);
  }
}
