package io.pigjson.internal.hadoop;

import io.pigjson.internal.input.Part;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/**
 * Cuts large files into splits and joins small ones, without opening any.
 *
 * <p>Pig does not combine the splits of a loader that is both ordered and collectable, because its
 * combining reorders them. Ours joins neighbours alone, so a sorted input stays sorted.
 */
public final class SplitPlanner {
  /** Combine small files up to the size of a split. */
  public static final long UP_TO_A_SPLIT = -1;

  /** As in FileInputFormat, a last split may be a tenth longer rather than tiny. */
  private static final double SLACK = 1.1;

  private final List<InputSplit> splits = new ArrayList<>();
  private final List<Part> small = new ArrayList<>();
  private long smallBytes;

  private SplitPlanner() {}

  /**
   * The splits of whole files.
   *
   * @param wholeFiles whether no file may be cut
   * @param combinedSize up to how many bytes small files share a split; 0 for never
   */
  public static List<InputSplit> plan(
      List<Part> files, JobContext job, boolean wholeFiles, long combinedSize) throws IOException {
    SplitPlanner planner = new SplitPlanner();
    long smallest = Math.max(FileInputFormat.getMinSplitSize(job), 1);
    long largest = FileInputFormat.getMaxSplitSize(job);
    for (Part part : files) {
      HadoopFile file = (HadoopFile) part.source();
      long size = Math.max(smallest, Math.min(largest, file.status().getBlockSize()));
      if (part.length() > SLACK * (double) size && !wholeFiles && file.canSplit()) {
        planner.cut(part, size);
      } else if (part.length() > 0) {
        planner.join(part, combinedSize == UP_TO_A_SPLIT ? size : combinedSize);
      }
    }
    planner.flush();
    if (planner.splits.isEmpty()) {
      // With no task at all, a job would leave no part file.
      planner.add(Collections.emptyList(), new BlockLocation[0], 0);
    }
    return planner.splits;
  }

  private void cut(Part file, long size) throws IOException {
    flush();
    BlockLocation[] blocks = ((HadoopFile) file.source()).blocks();
    int block = 0;
    for (long start = 0; start < file.end(); ) {
      long end = (double) (file.end() - start) > SLACK * (double) size ? start + size : file.end();
      while (block + 1 < blocks.length && blocks[block + 1].getOffset() <= start) {
        block++;
      }
      add(Collections.singletonList(file.range(start, end)), blocks, block);
      start = end;
    }
  }

  private void join(Part file, long limit) throws IOException {
    if (smallBytes + file.length() > limit) {
      flush();
    }
    small.add(file);
    smallBytes += file.length();
  }

  private void flush() throws IOException {
    if (!small.isEmpty()) {
      Part largest = Collections.max(small, (a, b) -> Long.compare(a.length(), b.length()));
      add(small, ((HadoopFile) largest.source()).blocks(), 0);
    }
    small.clear();
    smallBytes = 0;
  }

  private void add(List<Part> parts, BlockLocation[] blocks, int block) throws IOException {
    String[] hosts = blocks.length == 0 ? new String[0] : blocks[block].getHosts();
    Path[] paths =
        parts.stream()
            .map(part -> ((HadoopFile) part.source()).status().getPath())
            .toArray(Path[]::new);
    long[] lengths = parts.stream().mapToLong(Part::length).toArray();
    splits.add(
        parts.size() == 1
            ? new FileSplit(paths[0], parts.get(0).start(), lengths[0], hosts)
            : new CombineFileSplit(paths, new long[paths.length], lengths, hosts));
  }
}
