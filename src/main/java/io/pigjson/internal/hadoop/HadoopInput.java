package io.pigjson.internal.hadoop;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.input.FileNode;
import io.pigjson.internal.input.Listing;
import io.pigjson.internal.input.Partitions;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.read.Input;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** An input that is given as paths and globs. It is listed at most once. */
public final class HadoopInput implements Input {
  private static final Pattern GLOB = Pattern.compile("[*?\\[{]");

  private final List<Path> paths;
  private final Configuration conf;
  private final Options options;
  private final Predicate<Map<String, @Nullable String>> mayMatch;

  /** The directories in which a new file could change what the paths match. */
  private final Set<Path> searched = new LinkedHashSet<>();

  private @Nullable Listing listing;
  private @Nullable Path missing;

  /**
   * Creates an input.
   *
   * @param mayMatch false for partition values whose directory is not wanted
   */
  public HadoopInput(
      List<Path> paths,
      Configuration conf,
      Options options,
      Predicate<Map<String, @Nullable String>> mayMatch) {
    this.paths = paths;
    this.conf = conf;
    this.options = options;
    this.mayMatch = mayMatch;
  }

  /** The options with {@code -rejects} made absolute: a task has another working directory. */
  public static Options qualify(Options options, Configuration conf) throws IOException {
    String rejects = options.get(Option.REJECTS);
    if (rejects == null) {
      return options;
    }
    Path path = new Path(rejects);
    return options.with(Option.REJECTS, path.getFileSystem(conf).makeQualified(path).toString());
  }

  @Override
  public String name() {
    return paths.stream().map(Path::toString).collect(Collectors.joining(","));
  }

  @Override
  public FileNode schemaFile(String path) throws IOException {
    return HadoopFile.of(new Path(path), conf);
  }

  @Override
  public @Nullable Listing listing() throws IOException {
    if (listing == null && missing == null) {
      Listing files = new Listing(options, mayMatch);
      Codecs codecs = new Codecs(conf);
      for (Path path : paths) {
        if (!add(path, files, codecs)) {
          missing = path;
          return null;
        }
      }
      listing = files;
    }
    return listing;
  }

  /** This input, taking an earlier listing for its own. */
  HadoopInput listedAs(Listing earlier) {
    listing = earlier;
    return this;
  }

  /** The listing, or a refusal if a path matches nothing. */
  public Listing existing() throws IOException {
    Listing files = listing();
    if (files == null) {
      throw new BadInputException("Input path does not exist, or matches no files: " + missing);
    }
    return files;
  }

  private boolean add(Path given, Listing files, Codecs codecs) throws IOException {
    FileSystem fs = given.getFileSystem(conf);
    List<Path> pattern = steps(fs.makeQualified(given));
    int fixed = fixedSteps(pattern);

    FileStatus[] matches = fs.globStatus(given);
    if (matches == null || matches.length == 0) {
      return false;
    }
    Arrays.sort(matches);
    for (FileStatus match : matches) {
      List<Path> steps = steps(match.getPath());
      Map<String, @Nullable String> partitions = Collections.emptyMap();
      boolean hidden = false;
      for (int i = fixed; i < steps.size(); i++) {
        String name = steps.get(i).getName();
        boolean askedFor = i < pattern.size() && Listing.isHidden(pattern.get(i).getName());
        hidden |= Listing.isHidden(name) && !askedFor;
        if (i < steps.size() - 1 || match.isDirectory()) {
          partitions = Partitions.inside(name, partitions);
        }
      }
      searched.addAll(
          steps.subList(Math.max(Math.min(fixed, steps.size() - 1) - 1, 0), steps.size() - 1));
      HadoopFile node = new HadoopFile(fs, match, codecs);
      if (fixed < pattern.size() && (!hidden || steps.size() == fixed + 1)) {
        files.checkFinished(node);
      }
      if (!hidden) {
        files.add(node, partitions);
      }
    }
    return true;
  }

  /** How many of a path's steps come before its first glob. */
  static int fixedSteps(List<Path> steps) {
    int fixed = 0;
    while (fixed < steps.size() && !GLOB.matcher(steps.get(fixed).getName()).find()) {
      fixed++;
    }
    return fixed;
  }

  /** A path's ancestors from the root on, and then itself. */
  static List<Path> steps(Path path) {
    List<Path> steps = new ArrayList<>();
    for (Path step = path; step != null; step = step.getParent()) {
      steps.add(step);
    }
    Collections.reverse(steps);
    return steps;
  }

  /**
   * What must be unchanged for the listing to hold: every directory and sidecar, and up to so many
   * evenly spread data files.
   */
  List<HadoopFile> witnesses(int dataFiles) throws IOException {
    List<HadoopFile> witnesses = new ArrayList<>();
    for (Path directory : searched) {
      witnesses.add(HadoopFile.of(directory, conf));
    }
    List<FileNode> visited = existing().visited();
    int stride = visited.size() / dataFiles + 1;
    for (int i = 0; i < visited.size(); i++) {
      FileNode node = visited.get(i);
      if (i % stride == 0 || node.isDirectory() || Listing.isHidden(node.name())) {
        witnesses.add((HadoopFile) node);
      }
    }
    return witnesses;
  }
}
