package io.pigjson.mapreduce;

import io.pigjson.internal.encode.LineWriter;
import io.pigjson.internal.encode.WriteKeys;
import io.pigjson.internal.hadoop.LineRecordWriter;
import io.pigjson.internal.hadoop.OutputFiles;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.OptionParser;
import io.pigjson.internal.options.Options;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Writes each {@link JsonRecord} as a line of JSON, as {@code JsonStorage} does.
 *
 * <pre>
 * job.setOutputFormatClass(JsonOutputFormat.class);
 * JsonOutputFormat.setOutputPath(job, new Path("counts.gz"));
 * JsonOutputFormat.setOptions(job, "-omitNulls");
 * </pre>
 *
 * <p>A path that ends in a codec's suffix compresses, as do Hadoop's compression properties.
 *
 * @param <K> the class of the keys, which are not written
 */
public class JsonOutputFormat<K> extends FileOutputFormat<K, JsonRecord> {
  /** The property that holds the writing options. */
  public static final String OPTIONS = "pigjson.output.options";

  /** Creates the format, as Hadoop does. */
  public JsonOutputFormat() {}

  /**
   * Sets the options.
   *
   * @param job the job to configure
   * @param options writing options, such as {@code -omitNulls}
   * @throws IllegalArgumentException if they are wrong; the message names the word at fault
   */
  public static void setOptions(Job job, String options) {
    job.getConfiguration().set(OPTIONS, OptionParser.parse(options, Option.Use.WRITE).toString());
  }

  private static Options options(JobContext job) {
    return OptionParser.parse(job.getConfiguration().get(OPTIONS, ""), Option.Use.WRITE);
  }

  /** Also refuses wrong options that were set as a property, before any task starts. */
  @Override
  public void checkOutputSpecs(JobContext job) throws IOException {
    options(job);
    super.checkOutputSpecs(job);
  }

  @Override
  public RecordWriter<K, JsonRecord> getRecordWriter(TaskAttemptContext task) throws IOException {
    Options options = options(task);
    LineWriter lines = OutputFiles.openPart(this, task);
    return new LineRecordWriter<>(lines, new RecordEncoder(lines.output(), options)::writeLine);
  }

  /** Hadoop's choice of committer, unless the output needs a note of how to read it. */
  @Override
  public synchronized OutputCommitter getOutputCommitter(TaskAttemptContext task)
      throws IOException {
    Options forReading = WriteKeys.forReading(null, options(task));
    if (forReading.equals(Options.NONE)) {
      return super.getOutputCommitter(task);
    }
    Path directory = getOutputPath(task);
    return new FileOutputCommitter(directory, task) {
      @Override
      public void commitJob(JobContext job) throws IOException {
        // First, so that _SUCCESS never marks output that would be misread.
        OutputFiles.writeReadOptions(directory, forReading, job.getConfiguration());
        super.commitJob(job);
      }
    };
  }
}
