package io.pigjson.mapreduce;

import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/**
 * An example job: counts log records by their {@code level}.
 *
 * <pre>
 * hadoop jar pig-arrow-json.jar io.pigjson.mapreduce.CountByLevel logs counts '-onError skip'
 * </pre>
 */
public final class CountByLevel extends Configured implements Tool {
  /** Creates the job, for {@link ToolRunner}. */
  public CountByLevel() {}

  /**
   * Runs the job and exits.
   *
   * @param args Hadoop's generic options, the input, the output, and then reading options
   * @throws Exception if the job cannot be submitted
   */
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new CountByLevel(), args));
  }

  @Override
  public int run(String[] args) throws IOException, InterruptedException, ClassNotFoundException {
    if (args.length < 2 || args.length > 3) {
      System.err.println("Usage: CountByLevel IN OUT ['READING OPTIONS']");
      return 2;
    }
    Job job = Job.getInstance(getConf(), "count by level");
    job.setJarByClass(CountByLevel.class);

    job.setInputFormatClass(JsonInputFormat.class);
    JsonInputFormat.setInputPaths(job, args[0]);
    JsonInputFormat.setOptions(job, "level:chararray", args.length == 3 ? args[2] : "");

    job.setMapperClass(LevelMapper.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(LongWritable.class);
    job.setCombinerClass(LongSumReducer.class);
    job.setReducerClass(CountReducer.class);

    job.setOutputFormatClass(JsonOutputFormat.class);
    JsonOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  /** Gives each record's level, or {@code UNKNOWN} if it has none, and a count of one. */
  public static final class LevelMapper
      extends Mapper<NullWritable, JsonRecord, Text, LongWritable> {
    private final Text level = new Text();
    private final LongWritable one = new LongWritable(1);

    @Override
    protected void map(
        NullWritable key,
        JsonRecord record,
        Mapper<NullWritable, JsonRecord, Text, LongWritable>.Context context)
        throws IOException, InterruptedException {
      String found = record.get("level", String.class);
      level.set(found == null ? "UNKNOWN" : found);
      context.write(level, one);
    }
  }

  /** Sums a level's counts into a record of {@code level} and {@code count}. */
  public static final class CountReducer
      extends Reducer<Text, LongWritable, NullWritable, JsonRecord> {
    @Override
    protected void reduce(
        Text level,
        Iterable<LongWritable> counts,
        Reducer<Text, LongWritable, NullWritable, JsonRecord>.Context context)
        throws IOException, InterruptedException {
      long sum = 0;
      for (LongWritable count : counts) {
        sum += count.get();
      }
      context.write(
          NullWritable.get(), new JsonRecord().put("level", level.toString()).put("count", sum));
    }
  }
}
