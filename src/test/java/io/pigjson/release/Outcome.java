package io.pigjson.release;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The exit status and the lines of output of a program that has run. */
public final class Outcome {
  public final int status;
  public final List<String> out;
  public final List<String> err;

  private Outcome(int status, List<String> out, List<String> err) {
    this.status = status;
    this.out = out;
    this.err = err;
  }

  /** Runs the program to its end, with nothing on standard input unless that is redirected. */
  public static Outcome of(ProcessBuilder program) throws IOException, InterruptedException {
    Path out = Files.createTempFile("out", ".txt");
    Path err = Files.createTempFile("err", ".txt");
    try {
      Process process = program.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
      process.getOutputStream().close();
      if (!process.waitFor(5, TimeUnit.MINUTES)) {
        process.destroyForcibly();
        fail(program.command() + " did not end: " + Files.readAllLines(err));
      }
      return new Outcome(process.exitValue(), Files.readAllLines(out), Files.readAllLines(err));
    } finally {
      Files.delete(out);
      Files.delete(err);
    }
  }

  /** Asserts the exit status, showing standard error if it is another. */
  public Outcome expectStatus(int expected) {
    assertEquals(String.join("\n", err), expected, status);
    return this;
  }
}
