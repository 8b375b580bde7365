package io.pigjson.mapreduce;

import io.pigjson.internal.column.Target;
import io.pigjson.internal.hadoop.HadoopInput;
import io.pigjson.internal.hadoop.Serial;
import io.pigjson.internal.hadoop.SplitPlanner;
import io.pigjson.internal.hadoop.SplitReader;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.options.OptionParser;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.read.Planner;
import io.pigjson.internal.read.ReadPlan;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.security.TokenCache;

/**
 * Reads JSON as {@code JsonLoader} does, and gives each record as a new {@link JsonRecord}.
 *
 * <pre>
 * job.setInputFormatClass(JsonInputFormat.class);
 * JsonInputFormat.addInputPath(job, new Path("logs"));
 * JsonInputFormat.setOptions(job, "level:chararray, millis:long", "-onError skip");
 * </pre>
 *
 * <p>With no schema, that of a {@code .pig_schema} is used, or else one is inferred. That happens
 * once, while the job is submitted. Large files are split, and small ones share a split.
 */
public class JsonInputFormat extends FileInputFormat<NullWritable, JsonRecord> {
  /** The property that holds the reading options, or a Pig schema string alone. */
  public static final String OPTIONS = "pigjson.input.options";

  private static final String PLAN = "pigjson.input.plan";

  /** Creates the format, as Hadoop does. */
  public JsonInputFormat() {}

  /**
   * Sets a schema, or options.
   *
   * @param job the job to configure
   * @param schemaOrOptions a Pig schema string, or options if it starts with a dash
   * @throws IllegalArgumentException if the text is wrong; the message names the word at fault
   */
  public static void setOptions(Job job, String schemaOrOptions) {
    setOptions(job, schemaOrOptions, "");
  }

  /**
   * Sets a schema and options.
   *
   * @param job the job to configure
   * @param schema a Pig schema string, or "" for none
   * @param options reading options, such as {@code -onError skip}
   * @throws IllegalArgumentException if either is wrong; the message names the word at fault
   */
  public static void setOptions(Job job, String schema, String options) {
    job.getConfiguration().set(OPTIONS, OptionParser.parseArguments(schema, options).toString());
    job.getConfiguration().unset(PLAN);
  }

  /** Lists the input and decides its schema, which tasks then find in the job's configuration. */
  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException {
    Configuration conf = job.getConfiguration();
    Path[] paths = getInputPaths(job);
    if (paths.length == 0) {
      throw new IOException("The job has no input. Call JsonInputFormat.addInputPath.");
    }
    TokenCache.obtainTokensForNamenodes(job.getCredentials(), paths, conf);
    Options options = HadoopInput.qualify(OptionParser.parseArguments(conf.get(OPTIONS, "")), conf);
    HadoopInput input = new HadoopInput(Arrays.asList(paths), conf, options, partitions -> true);
    List<Part> files = input.existing().parts();
    ReadPlan plan = Objects.requireNonNull(new Planner(options, Target.PIG, input).plan());
    conf.set(PLAN, Serial.encode(plan));
    conf.setLong(NUM_INPUT_FILES, files.size());
    return SplitPlanner.plan(files, job, false, SplitPlanner.UP_TO_A_SPLIT);
  }

  @Override
  public RecordReader<NullWritable, JsonRecord> createRecordReader(
      InputSplit split, TaskAttemptContext task) throws IOException {
    String plan = task.getConfiguration().get(PLAN);
    if (plan == null) {
      throw new IOException(
          "The job's configuration is not the one that JsonInputFormat.getSplits was given, so it"
              + " has no schema. MultipleInputs does that: use JsonInputFormat.addInputPath.");
    }
    return new SplitReader<>(
        Serial.decode(plan, ReadPlan.class),
        new JavaValues(),
        JsonRecord.class,
        (group, name, amount) -> task.getCounter(group, name).increment(amount));
  }
}
