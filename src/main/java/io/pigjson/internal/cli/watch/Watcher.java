package io.pigjson.internal.cli.watch;

import static java.util.Objects.requireNonNull;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.cli.input.Locations;
import io.pigjson.internal.input.FileNode;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.Printable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Polls the input. The log is written only from a look at which every file could be read. */
public final class Watcher {
  private static final long POLL_MILLIS = 100;

  private final String location;
  private final Options options;
  private final RowParser parser;
  private final ChangeLog log;
  private final Consumer<String> warnings;
  private final Changes changes = new Changes();
  private final Map<String, FollowedFile> files = new LinkedHashMap<>();
  private long listingMillis;
  private boolean sawChange;
  private boolean mayBeUnfinished;

  public Watcher(
      String location,
      Options options,
      RowParser parser,
      ChangeLog log,
      Consumer<String> warnings) {
    this.location = location;
    this.options = options;
    this.parser = parser;
    this.log = log;
    this.warnings = warnings;
  }

  /** Logs how the input now differs from the log. */
  public void catchUp() throws IOException {
    IOException failure = look();
    if (failure != null) {
      throw failure;
    }
    log.append(changes.take());
  }

  /** Logs changes until the thread is interrupted or the input is bad. */
  public void follow() throws IOException {
    String warned = "";
    while (true) {
      IOException failure = look();
      if (failure == null) {
        log.append(changes.take());
        warned = "";
      } else if (!sawChange && !mayBeUnfinished) {
        // Only a second look shows that it was not a file caught in the middle of a write.
        throw failure;
      } else if (!sawChange && !warned.equals(failure.toString())) {
        warned = failure.toString();
        warnings.accept(failure.getMessage() + " Nothing is logged until it can be read.");
      }
      pause();
    }
  }

  /** Gathers the changes. Returns what keeps them from being logged, or null. */
  private @Nullable IOException look() throws IOException {
    Map<String, Part> parts;
    try {
      parts = list();
      if (looksRewritten(parts)) {
        // An editor empties or removes a file a moment before it writes the new one.
        pause();
        parts = list();
      }
    } catch (BadInputException | FileNotFoundException | NoSuchFileException e) {
      // A job is still writing here, or a file went away while the directory was listed.
      mayBeUnfinished = true;
      sawChange = false;
      return e;
    }
    sawChange = false;
    update(parts);
    if (changes.repeatedKey() != null) {
      // The key's other row may have been edited away, in a part that no audit has come to.
      files.values().forEach(file -> file.distrust(System.nanoTime()));
      update(parts);
    }
    for (FollowedFile file : files.values()) {
      if (file.failure() != null) {
        mayBeUnfinished = file.mayBeUnfinished();
        return file.failure();
      }
    }
    mayBeUnfinished = false;
    String key = changes.repeatedKey();
    return key == null ? null : repeated(key);
  }

  private Map<String, Part> list() throws IOException {
    long began = System.nanoTime();
    Map<String, Part> parts = new LinkedHashMap<>();
    for (Part part : Locations.listPresent(location, options)) {
      String path = part.source().path();
      if (files.containsKey(path) || !log.isAt(path)) {
        parts.put(path, part);
      }
    }
    listingMillis = (System.nanoTime() - began) / 1_000_000;
    return parts;
  }

  private boolean looksRewritten(Map<String, Part> parts) {
    return files.entrySet().stream()
        .anyMatch(
            file -> {
              Part part = parts.get(file.getKey());
              return part == null || file.getValue().looksRewritten((FileNode) part.source());
            });
  }

  private void update(Map<String, Part> parts) {
    for (String path : new ArrayList<>(files.keySet())) {
      if (!parts.containsKey(path)) {
        requireNonNull(files.remove(path)).retract();
      }
    }
    parts.forEach(
        (path, part) ->
            sawChange |=
                files
                    .computeIfAbsent(path, added -> new FollowedFile(parser, changes))
                    .update(part, System.nanoTime()));
  }

  private IOException repeated(String key) {
    String paths =
        files.entrySet().stream()
            .filter(file -> file.getValue().hasKey(key))
            .map(Map.Entry::getKey)
            .collect(Collectors.joining(" and "));
    return new BadInputException(
        paths + ": more than one row has the -primaryKey " + Printable.excerpt(key) + ".");
  }

  /** Waits longer where listing is slow, so that it takes at most a fifth of the time. */
  private void pause() throws InterruptedIOException {
    try {
      Thread.sleep(Math.max(POLL_MILLIS, 4 * listingMillis));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("watch was interrupted");
    }
  }
}
