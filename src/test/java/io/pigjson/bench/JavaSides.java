package io.pigjson.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import io.pigjson.arrow.JsonArrowReader;
import io.pigjson.mapreduce.JsonInputFormat;
import io.pigjson.mapreduce.JsonOutputFormat;
import io.pigjson.mapreduce.JsonRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Sides without Pig: Jackson Databind, the MapReduce formats and the Arrow reader. */
final class JavaSides {
  static final ObjectMapper JSON = new ObjectMapper();

  private static final ObjectReader MAPS = JSON.readerFor(Map.class);

  private JavaSides() {}

  private interface Conversion<A, B> {
    B apply(A value) throws IOException;
  }

  /** Reads each line of a file into a map. */
  static Side jacksonLoad(Input input) {
    Conversion<Text, Object> parse = line -> MAPS.readValue(line.getBytes(), 0, line.getLength());
    return new Side(
        "TextInputFormat, Jackson readValue",
        input.bytes,
        rows -> read(new TextInputFormat(), Tasks.newJob(), input, parse, rows));
  }

  static Side jacksonParse(Input input, List<String> texts) {
    return new Side(
        "Jackson readValue",
        input.bytes,
        rows -> {
          for (String text : texts) {
            rows.add(MAPS.readValue(text));
          }
        });
  }

  static Side jacksonPrint(Input input) throws Exception {
    List<Object> maps = maps(input);
    return new Side(
        "Jackson writeValueAsString",
        input.bytes,
        rows -> {
          for (Object map : maps) {
            String text = JSON.writeValueAsString(map);
            rows.add(rows.checking ? MAPS.readValue(text) : text);
          }
        });
  }

  static Side jacksonStore(Input input, Path output) throws Exception {
    List<Object> maps = maps(input);
    Conversion<Object, Text> print = map -> new Text(JSON.writeValueAsBytes(map));
    return new Side(
        "TextOutputFormat, Jackson writeValueAsBytes",
        input.bytes,
        rows -> write(new TextOutputFormat<>(), maps, print, output, rows));
  }

  static Side inputFormat(Input input) {
    return new Side(
        "JsonInputFormat",
        input.bytes,
        rows -> {
          Job job = Tasks.newJob();
          JsonInputFormat.setOptions(job, input.schema);
          read(new JsonInputFormat(), job, input, record -> record, rows);
        });
  }

  static Side outputFormat(Input input, Path output) throws Exception {
    List<JsonRecord> records = new ArrayList<>();
    inputFormat(input).work.run(Rows.into(row -> records.add((JsonRecord) row)));
    return new Side(
        "JsonOutputFormat",
        input.bytes,
        rows -> write(new JsonOutputFormat<>(), records, record -> record, output, rows));
  }

  /** Fills Arrow batches. Only the check makes objects of their values. */
  static Side arrow(Input input, int threads) {
    String options = "-threads " + threads + " -schema \"" + input.schema + "\"";
    return new Side(
        "JsonArrowReader -threads " + threads,
        input.bytes,
        rows -> {
          try (JsonArrowReader reader = JsonArrowReader.open(input.path, options)) {
            while (reader.loadNextBatch()) {
              VectorSchemaRoot batch = reader.getVectorSchemaRoot();
              for (int row = 0; rows.checking && row < batch.getRowCount(); row++) {
                Map<String, Object> values = new HashMap<>();
                for (FieldVector column : batch.getFieldVectors()) {
                  values.put(column.getName(), column.getObject(row));
                }
                rows.add(values);
              }
            }
          }
        });
  }

  private static List<Object> maps(Input input) throws Exception {
    List<Object> maps = new ArrayList<>();
    jacksonLoad(input).work.run(Rows.into(maps::add));
    return maps;
  }

  private static <V> void read(
      InputFormat<?, V> format, Job job, Input input, Conversion<V, Object> toRow, Rows rows)
      throws IOException, InterruptedException {
    FileInputFormat.setInputPaths(job, input.path.toString());
    for (InputSplit split : format.getSplits(job)) {
      TaskAttemptContext task = Tasks.newTask(job);
      try (RecordReader<?, V> reader = format.createRecordReader(split, task)) {
        reader.initialize(split, task);
        while (reader.nextKeyValue()) {
          rows.add(toRow.apply(reader.getCurrentValue()));
        }
      }
    }
  }

  private static <R, V> void write(
      OutputFormat<NullWritable, V> format,
      List<R> records,
      Conversion<R, V> toValue,
      Path output,
      Rows rows)
      throws IOException, InterruptedException {
    Job job = Tasks.newJob();
    FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(output.toString()));
    TaskAttemptContext task = Tasks.newTask(job);
    RecordWriter<NullWritable, V> writer = format.getRecordWriter(task);
    for (R record : records) {
      writer.write(NullWritable.get(), toValue.apply(record));
    }
    writer.close(task);
    Tasks.finish(format, task, output, rows);
  }
}
