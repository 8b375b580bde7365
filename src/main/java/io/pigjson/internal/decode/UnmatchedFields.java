package io.pigjson.internal.decode;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The fields that no key has filled, over all the files and threads of one read. */
public final class UnmatchedFields {
  private final Set<String> sought = new LinkedHashSet<>();
  private final Set<String> found = new HashSet<>();

  synchronized void sought(String path) {
    sought.add(path);
  }

  synchronized void found(String path) {
    found.add(path);
  }

  public synchronized List<String> paths() {
    List<String> paths = new ArrayList<>(sought);
    paths.removeAll(found);
    return paths;
  }
}
