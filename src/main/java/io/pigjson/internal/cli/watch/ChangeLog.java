package io.pigjson.internal.cli.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pigjson.internal.cli.input.Locations;
import io.pigjson.internal.cli.output.StandardOutput;
import io.pigjson.internal.text.ByteBuilder;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * The log, which is all the state that outlives a run. A run starts by summing it, and its first
 * entry is the difference between that sum and the input, wherever the last run was killed.
 */
public final class ChangeLog implements Closeable {
  private static final int BUFFER_SIZE = 64 << 10;

  private final @Nullable Path path;
  private final @Nullable FileChannel file;
  private final LogFormat format;
  private final OutputStream out;

  /** By the start of its line, how many more times each row must be logged. */
  private Map<String, Integer> owed = new LinkedHashMap<>();

  private long lastTime;

  private ChangeLog(@Nullable Path path, @Nullable FileChannel file, LogFormat format) {
    this.path = path;
    this.file = file;
    this.format = format;
    out =
        new BufferedOutputStream(
            file == null ? new StandardOutput() : Channels.newOutputStream(file), BUFFER_SIZE);
  }

  /** Opens or creates a log. A null path is standard output, which starts empty. */
  public static ChangeLog open(@Nullable Path path, LogFormat format) throws IOException {
    if (path == null) {
      return new ChangeLog(null, null, format);
    }
    FileChannel file =
        FileChannel.open(
            path, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.CREATE);
    try {
      if (file.tryLock() == null) {
        throw new IOException("Another watch is writing " + path);
      }
      ChangeLog log = new ChangeLog(path, file, format);
      log.replay(file);
      return log;
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /** Sums the whole lines, and drops a last one that a kill has cut. */
  private void replay(FileChannel log) throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(BUFFER_SIZE);
    ByteBuilder line = new ByteBuilder();
    boolean quoted = false;
    long lineNumber = 0;
    for (int count = log.read(buffer); count >= 0; count = log.read(buffer)) {
      for (int i = 0; i < count; i++) {
        byte b = buffer.get(i);
        quoted ^= b == '"' && format.quotesSpanLines();
        if (b == '\n' && !quoted) {
          replayLine(line.toString(), ++lineNumber);
          line.setSize(0);
        } else {
          line.appendWord(b, 1);
        }
      }
      ((Buffer) buffer).clear();
    }
    if (lineNumber == 0 && line.size() > 0 && !format.mayStartLog(line.toByteArray())) {
      throw foreign(1);
    }
    log.truncate(log.size() - line.size());
  }

  private void replayLine(String line, long number) throws IOException {
    if (number == 1 && format.takeHeader(line)) {
      return;
    }
    Matcher end = format.endPattern().matcher(line);
    if (!end.find()) {
      throw foreign(number);
    }
    Changes.count(owed, line.substring(0, end.start()), -Integer.parseInt(end.group(1)));
  }

  private IllegalArgumentException foreign(long line) {
    return new IllegalArgumentException(
        path
            + " is not a log of watch with these options: line "
            + line
            + " does not end in a time and a diff. Name another OUT.");
  }

  /** Whether a listed path is this log, which may lie in the watched directory. */
  boolean isAt(String listed) throws IOException {
    String local = listed.replaceFirst("^file:", "");
    return path != null && !Locations.hasScheme(local) && Files.isSameFile(path, Paths.get(local));
  }

  /** Logs the net counts of rows, those that went before those that came, all at one time. */
  void append(Map<String, Integer> rowCounts) throws IOException {
    out.write(format.header(rowCounts.keySet()).getBytes(UTF_8));
    out.flush();
    for (Map.Entry<String, Integer> row : rowCounts.entrySet()) {
      Changes.count(owed, format.start(row.getKey()), row.getValue());
    }
    if (!owed.isEmpty()) {
      lastTime = Math.max(System.currentTimeMillis(), lastTime + 1);
      write(-1);
      write(1);
      out.flush();
      if (file != null) {
        file.force(false);
      }
    }
    format.written(owed);
    owed = new LinkedHashMap<>();
  }

  private void write(int diff) throws IOException {
    String end = format.end(lastTime, diff);
    for (Map.Entry<String, Integer> row : owed.entrySet()) {
      for (int i = 0; i < row.getValue() * diff; i++) {
        out.write((row.getKey() + end).getBytes(UTF_8));
      }
    }
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
