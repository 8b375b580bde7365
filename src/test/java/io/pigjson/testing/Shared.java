package io.pigjson.testing;

import static org.junit.Assume.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Public test files, which lie beside the project and are no part of it. */
public final class Shared {
  private Shared() {}

  /** A path below ../shared. Skips the test if it is not there. */
  public static Path path(String name) {
    Path path = Paths.get("..", "shared", name).toAbsolutePath().normalize();
    assumeTrue(path + " is missing", Files.exists(path));
    return path;
  }
}
