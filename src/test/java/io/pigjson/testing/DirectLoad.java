package io.pigjson.testing;

import static io.pigjson.testing.Messages.assertMentions;
import static io.pigjson.testing.Values.showAll;
import static org.junit.Assert.assertTrue;

import io.pigjson.JsonLoader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadMetadata;
import org.apache.pig.LoadPushDown;
import org.apache.pig.LoadPushDown.RequiredField;
import org.apache.pig.LoadPushDown.RequiredFieldList;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.backend.hadoop.executionengine.TaskContext;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.tools.pigstats.PigStatusReporter;

/**
 * A LOAD through Pig's loader interfaces, with no job around it. As in Pig, one loader plans and
 * another reads each split, and splits travel as bytes.
 */
public final class DirectLoad {
  private static final Configuration DEFAULTS = new Configuration();

  static {
    DEFAULTS.size(); // reads Hadoop's XML files once, and not in each copy
  }

  private final String location;
  private final Supplier<LoadFunc> loaders;
  private final Job job;
  private final Tally tally = new Tally();
  private int[] columns;

  public DirectLoad(Object location, Supplier<LoadFunc> loaders) throws IOException {
    this.location = location.toString();
    this.loaders = loaders;
    job = newJob();
  }

  public static DirectLoad of(Object location) throws IOException {
    return new DirectLoad(location, JsonLoader::new);
  }

  public static DirectLoad of(Object location, String schema, String options) throws IOException {
    return new DirectLoad(location, () -> new JsonLoader(schema, options));
  }

  static Job newJob() throws IOException {
    return Job.getInstance(DEFAULTS);
  }

  public DirectLoad set(String property, Object value) {
    job.getConfiguration().set(property, value.toString());
    return this;
  }

  public DirectLoad splitSize(long bytes) {
    return set(FileInputFormat.SPLIT_MAXSIZE, bytes);
  }

  /** Pushes a projection down. */
  public DirectLoad columns(int... indexes) {
    columns = indexes.clone();
    return this;
  }

  public ResourceSchema resourceSchema() throws IOException {
    UDFContext.staticDataCleanup();
    return ((LoadMetadata) newLoader()).getSchema(location, job);
  }

  /** The schema, as {@link Values#describe} spells it. */
  public String schema() throws IOException {
    return Values.describe(resourceSchema());
  }

  public List<InputSplit> splits() throws IOException, InterruptedException {
    ResourceSchema schema = resourceSchema();
    LoadFunc loader = newLoader();
    if (columns != null) {
      RequiredFieldList required = new RequiredFieldList();
      for (int index : columns) {
        ResourceFieldSchema field = schema.getFields()[index];
        required.add(new RequiredField(field.getName(), index, null, field.getType()));
      }
      assertTrue(((LoadPushDown) loader).pushProjection(required).getRequiredFieldResponse());
    }
    loader.setLocation(location, job);
    InputFormat<?, ?> format = loader.getInputFormat();
    return format.getSplits(job);
  }

  public List<Tuple> tuples() throws IOException, InterruptedException {
    List<Tuple> rows = new ArrayList<>();
    forEach(rows::add);
    return rows;
  }

  /** The rows, as {@link Values#showAll} spells them. */
  public String rows() throws IOException, InterruptedException {
    return showAll(tuples());
  }

  public void forEach(Consumer<Tuple> action) throws IOException, InterruptedException {
    PigStatusReporter.getInstance().setContext(tally);
    try {
      for (InputSplit split : splits()) {
        read(split, action);
      }
    } finally {
      PigStatusReporter.staticDataCleanup();
    }
  }

  private void read(InputSplit split, Consumer<Tuple> action)
      throws IOException, InterruptedException {
    LoadFunc loader = newLoader();
    loader.setLocation(location, job);
    TaskAttemptContext task =
        new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
    InputSplit shipped = (InputSplit) WritableUtils.clone((Writable) split, job.getConfiguration());
    try (RecordReader<?, ?> reader = loader.getInputFormat().createRecordReader(shipped, task)) {
      reader.initialize(shipped, task);
      loader.prepareToRead(
          reader, new PigSplit(new InputSplit[] {shipped}, 0, new ArrayList<>(), 0));
      for (Tuple row = loader.getNext(); row != null; row = loader.getNext()) {
        action.accept(row);
      }
    }
  }

  private LoadFunc newLoader() {
    LoadFunc loader = loaders.get();
    loader.setUDFContextSignature("load");
    return loader;
  }

  /** Asserts that the load is refused with all of these words, and returns the message. */
  public String assertRefused(String... words) {
    List<Tuple> rows = new ArrayList<>();
    try {
      forEach(rows::add);
    } catch (IOException | IllegalArgumentException refusal) {
      assertMentions(refusal.getMessage(), words);
      return refusal.getMessage();
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
    throw new AssertionError(
        "Wanted a refusal of " + location + ", got " + StringUtils.abbreviate(showAll(rows), 300));
  }

  /** A counter's sum over the splits that have been read. */
  public long counter(String name) {
    return tally.counters.findCounter("pig-arrow-json", name).getValue();
  }

  private static final class Tally extends TaskContext<Counters> {
    final Counters counters = new Counters();

    @Override
    public Counters get() {
      return counters;
    }

    @Override
    public Counter getCounter(Enum<?> name) {
      return counters.findCounter(name);
    }

    @Override
    public Counter getCounter(String group, String name) {
      return counters.findCounter(group, name);
    }

    @Override
    public boolean incrCounter(Enum<?> name, long amount) {
      getCounter(name).increment(amount);
      return true;
    }

    @Override
    public boolean incrCounter(String group, String name, long amount) {
      getCounter(group, name).increment(amount);
      return true;
    }
  }
}
