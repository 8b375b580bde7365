package io.pigjson.internal.pig;

import io.pigjson.internal.hadoop.SplitPlanner;
import io.pigjson.internal.hadoop.SplitReader;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.pig.data.Tuple;
import org.apache.pig.tools.pigstats.PigStatusReporter;

/** The input format of one LOAD. */
public final class TupleInputFormat extends FileInputFormat<NullWritable, Tuple> {
  private final Load load;

  public TupleInputFormat(Load load) {
    this.load = load;
  }

  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException {
    Configuration conf = job.getConfiguration();
    boolean combines =
        conf.getBoolean("pig.splitCombination", true)
            && !conf.getBoolean("pig.noSplitCombination", false);
    long limit = conf.getLong("pig.maxCombinedSplitSize", 0);
    long combinedSize = !combines ? 0 : limit > 0 ? limit : SplitPlanner.UP_TO_A_SPLIT;
    return SplitPlanner.plan(load.files(conf), job, load.keepsFilesWhole(), combinedSize);
  }

  @Override
  public RecordReader<NullWritable, Tuple> createRecordReader(
      InputSplit split, TaskAttemptContext task) throws IOException {
    return new SplitReader<>(
        load.plan(), new PigValues(), Tuple.class, PigStatusReporter.getInstance()::incrCounter);
  }
}
