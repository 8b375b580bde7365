package io.pigjson.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.rules.TemporaryFolder;

/** A test's folder, and the inputs that it writes there. */
public final class Workspace extends TemporaryFolder {
  private int names;

  /** JSON from a text that has single quotes in place of double ones. */
  public static String json(String text) {
    return text.replace('\'', '"');
  }

  public Path path(String name) {
    return getRoot().toPath().resolve(name);
  }

  /** A path of this name in a folder that nothing else uses. */
  public Path fresh(String name) {
    return path("n" + names++).resolve(name);
  }

  public Path write(String name, byte[] bytes) throws IOException {
    Files.createDirectories(path(name).getParent());
    return Files.write(path(name), bytes);
  }

  public Path write(String name, String text) throws IOException {
    return write(name, text.getBytes(UTF_8));
  }

  /** Writes lines of {@link #json}. */
  public Path lines(String name, String... lines) throws IOException {
    return write(name, Stream.of(lines).map(line -> json(line) + "\n").collect(joining()));
  }

  /** A new file named input.json. */
  public Path input(byte[] bytes) throws IOException {
    return write(fresh("input.json").toString(), bytes);
  }

  public Path input(String text) throws IOException {
    return input(text.getBytes(UTF_8));
  }

  /** A LOAD of a new file named input.json that holds lines of {@link #json}. */
  public DirectLoad load(String schema, String options, String... lines) throws IOException {
    return DirectLoad.of(lines(fresh("input.json").toString(), lines), schema, options);
  }

  public static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }

  /** The files of a directory that are not hidden, in name order. */
  public static List<Path> visibleFiles(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files
          .filter(file -> file.getFileName().toString().matches("[^._].*"))
          .sorted()
          .collect(toList());
    }
  }

  /** The lines of all the visible files of a directory. */
  public static List<String> linesIn(Path directory) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Path file : visibleFiles(directory)) {
      lines.addAll(Files.readAllLines(file));
    }
    return lines;
  }
}
