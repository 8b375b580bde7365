package io.pigjson.internal.read;

import io.pigjson.internal.decode.Problem;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.text.JsonOutput;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes the errors that {@code -rejects} asks for, one file for each part that has any.
 *
 * <p>A file's name depends on its part alone, and it is written under a hidden name and then
 * renamed. So a retried or speculative task replaces the file, and never adds a second.
 */
public final class RejectsWriter implements ReadListener {
  /** The directory that {@code -rejects} names, on whatever file system. */
  public interface Directory {
    /** Creates a file, and the directory if need be. */
    OutputStream create(String name) throws IOException;

    /** Renames a file; returns false if the new name is taken. */
    boolean rename(String from, String to) throws IOException;

    /** Deletes a file if it is there. */
    void delete(String name) throws IOException;
  }

  private final Directory directory;
  private final String hidden = "_attempt-" + UUID.randomUUID();
  private final JsonOutput line = new JsonOutput();
  private @Nullable OutputStream out;

  public RejectsWriter(Directory directory) {
    this.directory = directory;
  }

  @Override
  public void skipped(Part part, Problem problem, Supplier<String> place) throws IOException {
    line.setSize(0);
    line.writeAscii("{\"file\":");
    line.writeString(part.source().path());
    line.writeAscii(",\"offset\":");
    line.writeLong(problem.offset());
    line.writeAscii(",\"field\":");
    if (problem.field().isEmpty()) {
      line.writeNull();
    } else {
      line.writeString(problem.field());
    }
    line.writeAscii(",\"reason\":");
    line.writeString(problem.reason());
    line.writeAscii(",\"text\":");
    line.writeString(problem.text());
    line.writeAscii("}\n");
    if (out == null) {
      out = new BufferedOutputStream(directory.create(hidden));
    }
    out.write(line.bytes(), 0, line.size());
  }

  @Override
  public void partEnded(Part part, boolean complete) throws IOException {
    UUID file = UUID.nameUUIDFromBytes(part.source().path().getBytes(StandardCharsets.UTF_8));
    String name = "rejects-" + file + "-" + part.start() + ".jsonl";
    OutputStream written = out;
    out = null;
    if (written != null) {
      written.close();
    }
    // An attempt that stopped early may tell why it did, but never replaces a whole one's file.
    if (complete) {
      directory.delete(name);
    }
    if (written != null && !directory.rename(hidden, name)) {
      directory.delete(hidden);
    }
  }
}
