package io.pigjson.internal.input;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.block.TextSource;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.PigSchemaFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The data files of an input, in name order, and the sidecars that describe them. */
public final class Listing {
  private static final String TEMPORARY = "_temporary";
  private static final String SUCCESS = "_SUCCESS";

  private final long modifiedAfter;
  private final Predicate<Map<String, @Nullable String>> mayMatch;
  private final List<Part> parts = new ArrayList<>();
  private final List<Part> undescribed = new ArrayList<>();
  private final Map<String, FileNode> sidecars = new LinkedHashMap<>();
  private final Set<String> partitionNames = new LinkedHashSet<>();
  private final List<FileNode> visited = new ArrayList<>();
  private final Map<String, Folder> parents = new HashMap<>();
  private final Set<String> globbedParents = new HashSet<>();

  /**
   * Starts an empty listing.
   *
   * @param mayMatch false for partition values whose directory is not wanted
   */
  public Listing(Options options, Predicate<Map<String, @Nullable String>> mayMatch) {
    this.modifiedAfter = options.modifiedAfter();
    this.mayMatch = mayMatch;
  }

  /** Lists one file or directory. */
  public static Listing of(FileNode root, Options options) throws IOException {
    Listing listing = new Listing(options, partitions -> true);
    listing.add(root, Collections.emptyMap());
    return listing;
  }

  /** The listing of a source that has no directory, such as a stream. */
  public static Listing of(TextSource source) {
    Listing listing = new Listing(Options.NONE, partitions -> true);
    listing.parts.add(Part.of(source));
    listing.undescribed.addAll(listing.parts);
    return listing;
  }

  /** Refuses what a glob has matched if it lies in the output of an unfinished job. */
  public void checkFinished(FileNode match) throws IOException {
    boolean unchecked = globbedParents.add(parentOf(match));
    if (unchecked && match.sibling(TEMPORARY) != null && match.sibling(SUCCESS) == null) {
      throw unfinished(parentOf(match));
    }
  }

  private static String parentOf(FileNode node) {
    return node.path().substring(0, node.path().length() - node.name().length());
  }

  /**
   * Adds a file or a directory.
   *
   * @param partitions the values of the directories that a glob passed through to reach it
   */
  public void add(FileNode root, Map<String, @Nullable String> partitions) throws IOException {
    if (root.isDirectory()) {
      addDirectory(root, partitions, new Folder(null, Options.NONE));
      return;
    }
    Folder folder = parents.get(parentOf(root));
    if (folder == null) {
      folder = describe(root.sibling(PigSchemaFile.NAME), root.sibling(StoredOptions.NAME));
      parents.put(parentOf(root), folder);
    }
    partitionNames.addAll(partitions.keySet());
    if (mayMatch.test(partitions)) {
      addFile(root, partitions, folder);
    }
  }

  private void addDirectory(
      FileNode directory, Map<String, @Nullable String> partitions, Folder outer)
      throws IOException {
    partitionNames.addAll(partitions.keySet());
    if (!mayMatch.test(partitions)) {
      return;
    }
    visited.add(directory);
    Map<String, FileNode> children = new TreeMap<>();
    directory.list().forEach(child -> children.put(child.name(), child));
    if (children.containsKey(TEMPORARY) && !children.containsKey(SUCCESS)) {
      throw unfinished(directory.path());
    }
    Folder own = describe(children.get(PigSchemaFile.NAME), children.get(StoredOptions.NAME));
    Folder folder = own.sidecar == null && own.options.equals(Options.NONE) ? outer : own;
    for (FileNode child : children.values()) {
      if (isHidden(child.name())) {
        continue;
      }
      if (child.isDirectory()) {
        addDirectory(child, Partitions.inside(child.name(), partitions), folder);
      } else {
        addFile(child, partitions, folder);
      }
    }
  }

  private Folder describe(@Nullable FileNode sidecar, @Nullable FileNode options)
      throws IOException {
    if (sidecar != null) {
      sidecars.put(sidecar.path(), sidecar);
      visited.add(sidecar);
    }
    return new Folder(sidecar, options == null ? Options.NONE : StoredOptions.read(options));
  }

  private void addFile(FileNode file, Map<String, @Nullable String> partitions, Folder folder) {
    visited.add(file);
    if (file.modified() > modifiedAfter) {
      Part part = new Part(file, 0, file.length(), partitions, folder.options);
      parts.add(part);
      if (folder.sidecar == null && file.length() > 0) {
        undescribed.add(part);
      }
    }
  }

  public static boolean isHidden(String name) {
    return name.startsWith("_") || name.startsWith(".");
  }

  private static BadInputException unfinished(String directory) {
    return new BadInputException(
        directory
            + " is the output of an unfinished job: it has _temporary and no _SUCCESS. Wait for the"
            + " job or run it again; to read what is there, delete _temporary.");
  }

  /** Each data file, whole. */
  public List<Part> parts() {
    return Collections.unmodifiableList(parts);
  }

  /** The files that no {@code .pig_schema} in or above their directory describes. */
  public List<Part> undescribedParts() {
    return Collections.unmodifiableList(undescribed);
  }

  public List<FileNode> sidecars() {
    return new ArrayList<>(sidecars.values());
  }

  /** The names of {@code name=value} directories, outermost first. */
  public Set<String> partitionNames() {
    return Collections.unmodifiableSet(partitionNames);
  }

  /** Every directory, data file and sidecar that was seen. */
  public List<FileNode> visited() {
    return Collections.unmodifiableList(visited);
  }

  /** What a directory's sidecars say of the files in and below it. */
  private static final class Folder {
    final @Nullable FileNode sidecar;
    final Options options;

    Folder(@Nullable FileNode sidecar, Options options) {
      this.sidecar = sidecar;
      this.options = options;
    }
  }
}
