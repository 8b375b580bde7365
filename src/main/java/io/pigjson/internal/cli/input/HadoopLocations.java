package io.pigjson.internal.cli.input;

import static java.util.Collections.singletonList;

import io.pigjson.internal.hadoop.HadoopDirectory;
import io.pigjson.internal.hadoop.HadoopFile;
import io.pigjson.internal.hadoop.HadoopInput;
import io.pigjson.internal.input.FileNode;
import io.pigjson.internal.input.Listing;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.read.RejectsWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.pig.LoadFunc;

/** The part of {@link Locations} that loads Hadoop. */
final class HadoopLocations {
  private static final Configuration CONF = new Configuration();

  private HadoopLocations() {}

  static Listing list(String location, Options options) throws IOException {
    return input(paths(location), options).existing();
  }

  static List<Part> listPresent(String location, Options options) throws IOException {
    List<Part> parts = new ArrayList<>();
    for (Path path : paths(location)) {
      Listing listing = input(singletonList(path), options).listing();
      if (listing != null) {
        parts.addAll(listing.parts());
      }
    }
    return parts;
  }

  private static HadoopInput input(List<Path> paths, Options options) {
    return new HadoopInput(paths, CONF, options, partitions -> true);
  }

  private static List<Path> paths(String location) {
    return Arrays.stream(LoadFunc.getPathStrings(location))
        .map(Path::new)
        .collect(Collectors.toList());
  }

  static FileNode file(String path) throws IOException {
    return HadoopFile.of(new Path(path), CONF);
  }

  static RejectsWriter.Directory directory(String path) throws IOException {
    return new HadoopDirectory(new Path(path), CONF);
  }
}
