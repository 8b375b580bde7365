package io.pigjson.internal.hadoop;

import io.pigjson.internal.input.FileNode;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.input.Partitions;
import io.pigjson.internal.input.StoredOptions;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.PigSchemaFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.jspecify.annotations.Nullable;

/**
 * Turns a split back into parts, in a task. Splits are of Hadoop's own classes, because Tez reads
 * them without the registered jars; so what a file's directories say is found again here.
 */
final class SplitParts {
  private final Configuration conf;
  private final Codecs codecs;

  /** The job's input paths, up to their first glob. */
  private final Set<Path> roots = new HashSet<>();

  private final Map<Path, Options> optionsByDirectory = new HashMap<>();

  private SplitParts(JobContext job) throws IOException {
    conf = job.getConfiguration();
    codecs = new Codecs(conf);
    for (Path input : FileInputFormat.getInputPaths(job)) {
      List<Path> steps = HadoopInput.steps(input.getFileSystem(conf).makeQualified(input));
      roots.add(steps.get(HadoopInput.fixedSteps(steps) - 1));
    }
  }

  /** The parts of a range of one file, or of several whole files. */
  static List<Part> of(InputSplit split, JobContext job) throws IOException {
    SplitParts context = new SplitParts(job);
    List<Part> parts = new ArrayList<>();
    if (split instanceof FileSplit) {
      FileSplit range = (FileSplit) split;
      FileSystem fs = range.getPath().getFileSystem(context.conf);
      Part file = context.whole(fs.getFileStatus(range.getPath()));
      parts.add(file.range(range.getStart(), range.getStart() + range.getLength()));
    } else {
      CombineFileSplit files = (CombineFileSplit) split;
      for (int i = 0; i < files.getNumPaths(); i++) {
        parts.add(
            context.whole(new FileStatus(files.getLength(i), false, 0, 0, 0, files.getPath(i))));
      }
    }
    return parts;
  }

  private Part whole(FileStatus status) throws IOException {
    List<Path> steps = HadoopInput.steps(status.getPath());
    int parent = steps.size() - 2;
    int root = parent + 1;
    while (root >= 0 && !roots.contains(steps.get(root))) {
      root--;
    }
    root = root < 0 ? parent : Math.min(root, parent);
    Map<String, @Nullable String> partitions = Collections.emptyMap();
    Options stored = storedOptions(steps.get(root), Options.NONE);
    for (Path directory : steps.subList(root + 1, parent + 1)) {
      partitions = Partitions.inside(directory.getName(), partitions);
      stored = storedOptions(directory, stored);
    }
    FileNode file = new HadoopFile(status.getPath().getFileSystem(conf), status, codecs);
    return new Part(file, 0, status.getLen(), partitions, stored);
  }

  /** A directory's own options; those from outside it unless it is some other job's output. */
  private Options storedOptions(Path directory, Options outside) throws IOException {
    Options options = optionsByDirectory.get(directory);
    if (options == null) {
      FileSystem fs = directory.getFileSystem(conf);
      Path own = new Path(directory, StoredOptions.NAME);
      if (fs.exists(own)) {
        options = StoredOptions.read(HadoopFile.of(own, conf));
      } else {
        boolean inherits =
            outside.equals(Options.NONE) || !fs.exists(new Path(directory, PigSchemaFile.NAME));
        options = inherits ? outside : Options.NONE;
      }
      optionsByDirectory.put(directory, options);
    }
    return options;
  }
}
