package io.pigjson.internal.hadoop;

import io.pigjson.internal.input.Part;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.read.Allocators;
import io.pigjson.internal.read.BatchReader;
import io.pigjson.internal.read.ReadListener;
import io.pigjson.internal.read.ReadPlan;
import io.pigjson.internal.read.RejectsWriter;
import io.pigjson.internal.values.RowReader;
import io.pigjson.internal.values.ValueModel;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the rows of one split in a task, with its counters, warnings and rejects. */
public final class SplitReader<V> extends RecordReader<NullWritable, V> {
  /** Adds to a job's counter. */
  public interface Counters {
    void add(String group, String name, long amount);
  }

  private static final String COUNTER_GROUP = "pig-arrow-json";
  private static final Logger LOG = LoggerFactory.getLogger("io.pigjson.JsonLoader");

  private final ReadPlan plan;
  private final ValueModel model;
  private final Class<V> rowClass;
  private final Counters counters;
  private @Nullable Reading reading;
  private @Nullable V row;

  /** Creates a reader whose rows are the model's structs, of class {@code rowClass}. */
  public SplitReader(ReadPlan plan, ValueModel model, Class<V> rowClass, Counters counters) {
    this.plan = plan;
    this.model = model;
    this.rowClass = rowClass;
    this.counters = counters;
  }

  @Override
  public void initialize(InputSplit split, TaskAttemptContext task) throws IOException {
    Configuration conf = task.getConfiguration();
    String rejects = plan.options().get(Option.REJECTS);
    reading =
        new Reading(
            plan,
            SplitParts.of(split, task),
            model,
            rejects == null
                ? ReadListener.NONE
                : new RejectsWriter(new HadoopDirectory(new Path(rejects), conf)));
  }

  /** The next row, or null at the end. */
  public @Nullable V next() throws IOException {
    Reading open = reading;
    if (open == null) {
      return null;
    }
    Object next;
    try {
      next = open.rows.next();
    } catch (IOException e) {
      // In local mode Pig reports a failed task without its cause; this line reaches the console.
      LOG.error("{}", e.getMessage());
      throw e;
    }
    if (next == null) {
      open.batches.warnings().forEach(warning -> LOG.warn("{}", warning));
      close();
    }
    return rowClass.cast(next);
  }

  @Override
  public boolean nextKeyValue() throws IOException {
    row = next();
    return row != null;
  }

  @Override
  public NullWritable getCurrentKey() {
    return NullWritable.get();
  }

  @Override
  public @Nullable V getCurrentValue() {
    return row;
  }

  @Override
  public float getProgress() {
    Reading open = reading;
    return open == null
        ? 1
        : Math.min(1, (float) open.batches.bytesRead() / (float) (open.length + 1));
  }

  @Override
  public void close() throws IOException {
    Reading open = reading;
    reading = null;
    if (open != null) {
      open.watch.forget();
      open.batches
          .counts()
          .byName()
          .forEach((name, count) -> counters.add(COUNTER_GROUP, name, count));
      open.batches.close();
    }
  }

  /** What there is between {@link #initialize} and {@link #close}. */
  private static final class Reading {
    final BatchReader batches;
    final RowReader rows;
    final long length;
    final AbandonedReaders.Entry watch;

    Reading(ReadPlan plan, List<Part> parts, ValueModel model, ReadListener listener) {
      batches = new BatchReader(plan, parts, 1, Allocators.root(), listener);
      rows = new RowReader(batches, plan, model);
      length = parts.stream().mapToLong(Part::length).sum();
      watch = AbandonedReaders.watch(rows, batches);
    }
  }
}
