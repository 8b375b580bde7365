package io.pigjson.mapreduce;

import static java.util.Arrays.asList;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.apache.hadoop.mrunit.mapreduce.MapReduceDriver;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.junit.Test;

public class CountByLevelTest {
  private static final NullWritable NO_KEY = NullWritable.get();

  @Test
  public void theMapperCountsEachRecordOnceEvenWithNoLevel() throws IOException {
    MapDriver.newMapDriver(new CountByLevel.LevelMapper())
        .withInput(NO_KEY, log("WARN"))
        .withInput(NO_KEY, log(null))
        .withOutput(new Text("WARN"), new LongWritable(1))
        .withOutput(new Text("UNKNOWN"), new LongWritable(1))
        .runTest();
  }

  @Test
  public void theReducerSumsPastTheRangeOfAnInt() throws IOException {
    ReduceDriver.newReduceDriver(new CountByLevel.CountReducer())
        .withInput(new Text("INFO"), asList(new LongWritable(3_000_000_000L), new LongWritable(4)))
        .withOutput(NO_KEY, count("INFO", 3_000_000_004L))
        .runTest();
  }

  @Test
  public void togetherWithTheCombinerTheyCountByLevel() throws IOException {
    MapReduceDriver.newMapReduceDriver(
            new CountByLevel.LevelMapper(),
            new CountByLevel.CountReducer(),
            new LongSumReducer<Text>())
        .withInput(NO_KEY, log("INFO"))
        .withInput(NO_KEY, log("ERROR"))
        .withInput(NO_KEY, log("INFO"))
        .withOutput(NO_KEY, count("ERROR", 1))
        .withOutput(NO_KEY, count("INFO", 2))
        .runTest();
  }

  private static JsonRecord log(String level) {
    return new JsonRecord().put("level", level);
  }

  private static JsonRecord count(String level, long count) {
    return log(level).put("count", count);
  }
}
