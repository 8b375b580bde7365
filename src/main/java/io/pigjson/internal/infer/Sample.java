package io.pigjson.internal.infer;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.block.Block;
import io.pigjson.internal.block.BlockReader;
import io.pigjson.internal.column.Target;
import io.pigjson.internal.decode.Problem;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.MalformedJsonException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads all of an input or, past {@code -sample}, evenly spread windows of it. */
public final class Sample {
  /** What opening a file costs of the sample. It bounds how many files are opened. */
  private static final long FILE_WEIGHT = 16 << 10;

  private static final int MAX_WINDOWS = 32;
  private static final int BLOCK_SIZE = 128 << 10;

  private final Options options;
  private final ShapeReader reader;
  private final Block block = new Block();
  private boolean complete = true;
  private long records;

  private Sample(Options options) {
    this.options = options;
    reader = new ShapeReader(options);
  }

  /** Samples whole files, or one stream. The same input gives the same sample. */
  public static Sample of(List<Part> files, Options options) throws IOException {
    Sample sample = new Sample(options);
    if (files.size() == 1 && files.get(0).length() == Long.MAX_VALUE) {
      sample.read(files.get(0), options.sample(true));
      return sample;
    }
    long total = files.stream().mapToLong(Sample::weight).sum();
    long budget = options.sample(false);
    if (total <= budget) {
      for (Part file : files) {
        sample.read(file, Long.MAX_VALUE);
      }
    } else {
      sample.readWindows(files, total, budget);
    }
    return sample;
  }

  private static long weight(Part file) {
    return Math.max(file.length(), FILE_WEIGHT);
  }

  /** The first window starts the first file, and the last one ends the last. */
  private void readWindows(List<Part> files, long total, long budget) throws IOException {
    int windows = (int) Math.max(2, Math.min(MAX_WINDOWS, budget >> 16));
    long width = Math.max(budget / windows, 1);
    long fileStart = 0;
    for (Part file : files) {
      List<Part> ranges = new ArrayList<>();
      double bytesPerWeight = (double) file.length() / (double) weight(file);
      for (int i = 0; i < windows; i++) {
        long from = (long) ((double) (total - width) * i / (windows - 1)) - fileStart;
        long to = Math.min(from + width, weight(file));
        if (to > 0 && from < weight(file)) {
          long start = (long) (Math.max(from, 0) * bytesPerWeight);
          ranges.add(file.range(start, Math.max(start + 1, (long) Math.ceil(to * bytesPerWeight))));
        }
      }
      readRanges(file, ranges, width);
      fileStart += weight(file);
    }
  }

  private void readRanges(Part file, List<Part> ranges, long width) throws IOException {
    long share = ranges.stream().mapToLong(Part::length).sum();
    if (share >= file.length() || (share > 0 && file.length() <= Math.min(FILE_WEIGHT, width))) {
      read(file, Long.MAX_VALUE);
      return;
    }
    complete = false;
    if (share > 0 && splits(file)) {
      for (Part range : ranges) {
        read(range, Long.MAX_VALUE);
      }
    } else if (share > 0) {
      read(file, share);
    }
  }

  private boolean splits(Part file) throws IOException {
    if (!file.source().canSplit()) {
      return false;
    }
    try (BlockReader blocks = file.open(options, BLOCK_SIZE)) {
      return blocks.head().allowsSplits();
    }
  }

  private void read(Part part, long limit) throws IOException {
    try (BlockReader blocks = part.open(options, BLOCK_SIZE)) {
      Sink sink = new Sink(limit);
      long lineBreaks = 0;
      while (blocks.fill(block)) {
        blocks.walker().walk(block, sink);
        String path = part.source().path();
        Problem problem = sink.problem;
        if (problem != null) {
          long line = lineBreaks + problem.lineBreaksBefore() + 1;
          throw new BadInputException(problem.failure(blocks.describe(line, problem.offset())));
        } else if (reader.root.anyMember != null) {
          throw TypeChooser.tooManyFields(path);
        } else if (block.walkedTo() > limit || !block.isExhausted()) {
          complete = false;
          return;
        }
        lineBreaks += block.lineBreaksWalked();
      }
    }
  }

  /** Whether every record was read. */
  public boolean isComplete() {
    return complete;
  }

  public boolean isEmpty() {
    return records == 0;
  }

  /** The schema of the records. Its fields are named by their keys. */
  public Type infer(Target target) throws BadInputException {
    return new TypeChooser(target, complete).schemaOf(reader.root);
  }

  /** A declared schema, with a field added for each key that none of its fields takes. */
  public Type extend(Type declared, Target target) throws BadInputException {
    return new TypeChooser(target, complete).extend(declared, reader.root);
  }

  private final class Sink extends ShapeSink {
    private final long limit;
    @Nullable Problem problem;

    Sink(long limit) {
      super(options.skipsErrors());
      this.limit = limit;
    }

    @Override
    int add(JsonCursor json, int at) {
      records++;
      return reader.readRecord(json, at);
    }

    @Override
    boolean wantsMore(Block walked, int end) {
      return walked.offset() + end < limit || records == 0;
    }

    @Override
    public boolean reject(Block in, MalformedJsonException fault, int from, int to, boolean fatal) {
      Problem found = Problem.malformed(in, fault, from, to, fatal);
      if (found.effect() == Problem.Effect.FAILS_FILE || !options.skipsErrors()) {
        problem = found;
      }
      return problem == null;
    }
  }
}
