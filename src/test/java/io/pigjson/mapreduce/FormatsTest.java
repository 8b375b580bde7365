package io.pigjson.mapreduce;

import static io.pigjson.testing.Messages.assertMentions;
import static java.util.Arrays.asList;
import static java.util.Collections.singletonMap;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.log4j.Appender;
import org.apache.log4j.Logger;
import org.apache.log4j.SimpleLayout;
import org.apache.log4j.WriterAppender;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Both formats on Hadoop's local job runner. In the JSON here, ' stands for a double quote. */
public class FormatsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void valuesArePlainJava() throws Exception {
    write(
        "in",
        "{'n':1,'price':1.50,'at':'2026-09-16T08:00:00+02:00','who':{'name':'Ann'},"
            + "'items':[{'id':7},null],'extra':{'k':[1,'x']},'pair':[true,2.5]}");
    Job job = copy("in", "out");
    JsonInputFormat.setOptions(
        job,
        "n:int, price:bigdecimal, at:datetime, who:(name:chararray, age:int),"
            + " items:{(id:long, note:chararray)}, extra:map[], pair:tuple()");
    JsonRecord expected =
        new JsonRecord()
            .put("n", 1)
            .put("price", new BigDecimal("1.50"))
            .put("at", OffsetDateTime.parse("2026-09-16T08:00:00+02:00"))
            .put("who", new JsonRecord().put("name", "Ann").put("age", null))
            .put("items", asList(new JsonRecord().put("id", 7L).put("note", null), null))
            .put("extra", singletonMap("k", asList(1L, "x")))
            .put("pair", new JsonRecord().put("val_0", true).put("val_1", 2.5));
    assertEquals(asList(expected), read(job));
  }

  @Test
  public void anOffsetThatJavaCannotHoldKeepsItsInstant() throws Exception {
    write("in", "{'at':'2026-09-16T23:00:00+20:00'}");
    Job job = copy("in", "out");
    JsonInputFormat.setOptions(job, "at:datetime");
    assertEquals(OffsetDateTime.parse("2026-09-16T03:00:00Z"), read(job).get(0).get("at"));
  }

  @Test
  public void everyTaskUsesTheOneInferredSchemaAndNestedValuesCrossTheShuffle() throws Exception {
    List<String> input = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (int id = 10; id < 50; id++) {
      input.add("{'id':" + id + ",'tags':['a','b']}");
      expected.add("{'id':" + id + ",'tags':['a','b'],'items':null}");
    }
    input.add("{'items':[{'size':{'w':1.5}}],'id':50}");
    expected.add("{'id':50,'tags':null,'items':[{'size':{'w':1.5}}]}");
    write("in", input.toArray(new String[0]));
    Job job = copy("in", "out");
    JsonInputFormat.setMaxInputSplitSize(job, 400);
    job.setNumReduceTasks(1);

    assertTrue(job.waitForCompletion(false));
    assertEquals(3, job.getCounters().findCounter(TaskCounter.SHUFFLED_MAPS).getValue());
    List<String> lines = lines("out/part-r-00000");
    Collections.sort(lines);
    assertEquals(expected, lines);
  }

  @Test
  public void skippedErrorsAreCountedAndRejected() throws Exception {
    write("in", "{'id':1}", "{'id':", "{'id':'many'}", "{'id':4}");
    Job job = copy("in", "out");
    JsonInputFormat.setOptions(job, "id:long", "-onError skip -rejects " + path("bad"));

    assertTrue(job.waitForCompletion(false));
    assertEquals(asList("{'id':1}", "{'id':null}", "{'id':4}"), lines("out/part-m-00000"));
    CounterGroup counters = job.getCounters().getGroup("pig-arrow-json");
    assertEquals(3, counters.findCounter("RECORDS_READ").getValue());
    assertEquals(1, counters.findCounter("RECORDS_DROPPED").getValue());
    assertEquals(1, counters.findCounter("VALUES_NULLED").getValue());
    assertEquals(2, read(copy("bad", "unused")).size());
  }

  @Test
  public void writingOptionsApplyAtEveryDepthAndTheOutputReadsBack() throws Exception {
    write("in", "{'id':'hi','who':{'name':'Ann'},'tags':[{'t':'x'}],'at':'2026-09-16'}");
    Job job = copy("in", "out.gz");
    JsonInputFormat.setOptions(
        job, "id:bytearray, who:(name:chararray, age:int), tags:{(t:chararray)}, at:datetime");
    JsonOutputFormat.setOptions(
        job, "-omitNulls -bareArrays -binary base64 -key who.name=@n -timestampFormat dd/MM/uuuu");

    assertTrue(job.waitForCompletion(false));
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(path("out.gz/part-m-00000.gz")))) {
      assertEquals(
          "{'id':'aGk=','who':{'@n':'Ann'},'tags':['x'],'at':'16/09/2026'}\n",
          IOUtils.toString(in, StandardCharsets.UTF_8).replace('"', '\''));
    }
    Job again = copy("out.gz", "unused");
    JsonInputFormat.setOptions(again, "id:bytearray, at:datetime");
    JsonRecord expected =
        new JsonRecord()
            .put("id", new byte[] {'h', 'i'})
            .put("at", OffsetDateTime.parse("2026-09-16T00:00:00Z"));
    assertEquals(asList(expected), read(again));
  }

  @Test
  public void asMapCarriesRecordsOfAnyShapeAndSmallFilesShareATask() throws Exception {
    write("in/1.json", "{'a':[1,{'b':null}]}");
    write("in/2.json", "{'c':'x'}");
    Job job = copy("in", "out");
    job.getConfiguration().set(JsonInputFormat.OPTIONS, "-asMap");
    job.getConfiguration().set(JsonOutputFormat.OPTIONS, "-asMap");

    assertTrue(job.waitForCompletion(false));
    assertEquals(asList("{'a':[1,{'b':null}]}", "{'c':'x'}"), lines("out/part-m-00000"));
  }

  @Test
  public void aMisfitFailsTheJobAndTheLogSaysWhere() throws Exception {
    write("in.json", "{'amount':1}", "{'amount':'many'}");
    Job job = copy("in.json", "out");
    JsonInputFormat.setOptions(job, "amount:int");
    StringWriter log = new StringWriter();
    Appender appender = new WriterAppender(new SimpleLayout(), log);
    Logger.getRootLogger().addAppender(appender);
    try {
      assertFalse(job.waitForCompletion(false));
    } finally {
      Logger.getRootLogger().removeAppender(appender);
    }
    assertMentions(log.toString(), "in.json", "line 2", "amount", "many", "-onError skip");
    assertFalse(Files.exists(path("out/_SUCCESS")));
  }

  @Test
  public void aWrongCallIsRefusedBeforeAnyTaskStarts() throws Exception {
    Job job = copy("absent", "out");
    assertMentions(
        assertThrows(
                IllegalArgumentException.class, () -> JsonInputFormat.setOptions(job, "-onErorr"))
            .getMessage(),
        "-onErorr");
    assertMentions(assertThrows(IOException.class, job::submit).getMessage(), "absent");

    Job other = copy("absent", "out");
    other.getConfiguration().set(JsonOutputFormat.OPTIONS, "-tagFile");
    assertMentions(
        assertThrows(IllegalArgumentException.class, other::submit).getMessage(), "-tagFile");
  }

  /** A job that passes each record from one format to the other. */
  private Job copy(String in, String out) throws IOException {
    Configuration conf = new Configuration();
    conf.set("hadoop.tmp.dir", path("tmp").toString());
    conf.set("mapreduce.jobtracker.staging.root.dir", path("staging").toString());
    conf.setInt("mapreduce.client.completion.pollinterval", 20);
    conf.setInt("mapreduce.task.io.sort.mb", 1);
    Job job = Job.getInstance(conf);
    job.setInputFormatClass(JsonInputFormat.class);
    job.setOutputFormatClass(JsonOutputFormat.class);
    job.setOutputKeyClass(NullWritable.class);
    job.setOutputValueClass(JsonRecord.class);
    job.setNumReduceTasks(0);
    JsonInputFormat.setInputPaths(job, path(in).toString());
    JsonOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(path(out).toUri()));
    return job;
  }

  private static List<JsonRecord> read(Job job) throws IOException, InterruptedException {
    List<JsonRecord> records = new ArrayList<>();
    for (InputSplit split : new JsonInputFormat().getSplits(job)) {
      TaskAttemptContext task =
          new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
      try (RecordReader<NullWritable, JsonRecord> reader =
          new JsonInputFormat().createRecordReader(split, task)) {
        reader.initialize(split, task);
        while (reader.nextKeyValue()) {
          records.add(reader.getCurrentValue());
        }
      }
    }
    return records;
  }

  private Path path(String name) {
    return folder.getRoot().toPath().resolve(name);
  }

  private void write(String name, String... lines) throws IOException {
    Files.createDirectories(path(name).getParent());
    Files.write(path(name), asList(String.join("\n", lines).replace('\'', '"')));
  }

  private List<String> lines(String name) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(path(name)));
    lines.replaceAll(line -> line.replace('"', '\''));
    return lines;
  }
}
