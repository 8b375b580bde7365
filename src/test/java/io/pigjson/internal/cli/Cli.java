package io.pigjson.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.rules.TemporaryFolder;

/** Runs commands in this JVM, on files in a temporary folder. In an argument, ~ is that folder. */
final class Cli extends TemporaryFolder {
  String out = "";
  String err = "";
  private byte[] stdin = {};

  Path path(String name) {
    return getRoot().toPath().resolve(name);
  }

  void write(String name, String... lines) throws IOException {
    Files.createDirectories(path(name).getParent());
    Files.write(path(name), asList(lines));
  }

  List<String> read(String name) throws IOException {
    return Files.readAllLines(path(name));
  }

  Cli withStdin(String text) {
    stdin = text.getBytes(UTF_8);
    return this;
  }

  /** Runs a command that must succeed, and returns the lines of its output. */
  List<String> ok(String... args) throws IOException {
    int status = run(args);
    assertEquals(err, 0, status);
    return out.isEmpty() ? emptyList() : asList(out.split("\n"));
  }

  /** Runs a command that must end with this status. */
  Cli fails(int expected, String... args) throws IOException {
    int status = run(args);
    assertEquals(err, expected, status);
    assertFalse(err, err.contains("\tat "));
    return this;
  }

  /** Asserts what standard error holds. */
  void saying(String... words) {
    for (String word : words) {
      assertTrue(err, err.contains(word));
    }
  }

  private int run(String... args) throws IOException {
    PrintStream realOut = System.out;
    InputStream realIn = System.in;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    StringWriter errors = new StringWriter();
    try {
      System.setOut(new PrintStream(printed, true, "UTF-8"));
      System.setIn(new ByteArrayInputStream(stdin));
      return Main.commandLine()
          .setErr(new PrintWriter(errors))
          .execute(
              Arrays.stream(args)
                  .map(arg -> arg.replace("~", getRoot().getPath()))
                  .toArray(String[]::new));
    } finally {
      System.setOut(realOut);
      System.setIn(realIn);
      out = printed.toString("UTF-8");
      err = errors.toString();
    }
  }

  /** JSON written with single quotes. */
  static String json(String text) {
    return text.replace('\'', '"');
  }
}
