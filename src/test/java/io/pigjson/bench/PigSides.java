package io.pigjson.bench;

import io.pigjson.FromJson;
import io.pigjson.JsonLoader;
import io.pigjson.JsonStorage;
import io.pigjson.ToJson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadMetadata;
import org.apache.pig.LoadPushDown;
import org.apache.pig.LoadPushDown.RequiredField;
import org.apache.pig.LoadPushDown.RequiredFieldList;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.StoreFunc;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.impl.util.Utils;

/** Sides that call Pig functions through Pig's interfaces, planning included. */
final class PigSides {
  private static final String BUILT_IN = "Pig's built-in";
  private static final TupleFactory TUPLES = TupleFactory.getInstance();
  private static final AtomicInteger INFERENCES = new AtomicInteger();

  private PigSides() {}

  /** Loads the given columns, or all if there are none. */
  static Side load(Input input, String options, int... columns) {
    return new Side(
        "JsonLoader",
        input.bytes,
        rows -> read(new JsonLoader(input.schema, options), input, rows, columns));
  }

  static Side builtInLoad(Input input, int... columns) {
    return new Side(
        BUILT_IN,
        input.bytes,
        rows -> read(new org.apache.pig.builtin.JsonLoader(input.schema), input, rows, columns));
  }

  static Side loadAsMap(Input input) {
    return new Side(
        "-asMap", input.bytes, rows -> read(new JsonLoader("-asMap"), input, rows, new int[0]));
  }

  /** Infers the schema from every byte. The check also loads the rows with that schema. */
  static Side infer(Input input) {
    return new Side(
        "Inference",
        input.bytes,
        rows -> {
          // A LOAD with the same options would get the schema that was inferred before.
          JsonLoader loader =
              new JsonLoader("-sample " + (input.bytes + INFERENCES.incrementAndGet()));
          if (rows.checking) {
            read(loader, input, rows, new int[0]);
          } else {
            rows.add(schemaOf(loader, input, Tasks.newJob()));
          }
        });
  }

  private static ResourceSchema schemaOf(LoadFunc loader, Input input, Job job) throws IOException {
    UDFContext.staticDataCleanup();
    loader.setUDFContextSignature("load");
    return ((LoadMetadata) loader).getSchema(input.path.toString(), job);
  }

  private static void read(LoadFunc loader, Input input, Rows rows, int[] columns)
      throws IOException, InterruptedException {
    Job job = Tasks.newJob();
    ResourceSchema schema = schemaOf(loader, input, job);
    boolean prunes = columns.length > 0 && loader instanceof LoadPushDown;
    if (prunes) {
      RequiredFieldList required = new RequiredFieldList();
      for (int column : columns) {
        ResourceFieldSchema field = schema.getFields()[column];
        required.add(new RequiredField(field.getName(), column, null, field.getType()));
      }
      ((LoadPushDown) loader).pushProjection(required);
    }
    loader.setLocation(input.path.toString(), job);
    InputFormat<?, ?> format = loader.getInputFormat();
    List<InputSplit> splits = format.getSplits(job);
    TaskAttemptContext task = Tasks.newTask(job);
    for (InputSplit split : splits) {
      try (RecordReader<?, ?> reader = format.createRecordReader(split, task)) {
        reader.initialize(split, task);
        loader.prepareToRead(
            reader, new PigSplit(new InputSplit[] {split}, 0, new ArrayList<>(), 0));
        for (Tuple row = loader.getNext(); row != null; row = loader.getNext()) {
          rows.add(columns.length == 0 || prunes ? row : project(row, columns));
        }
      }
    }
  }

  /** What the FOREACH does that Pig puts after a loader that cannot prune. */
  private static Tuple project(Tuple row, int[] columns) throws IOException {
    Tuple projected = TUPLES.newTuple(columns.length);
    for (int i = 0; i < columns.length; i++) {
      projected.set(i, row.get(columns[i]));
    }
    return projected;
  }

  static Side store(Input input, Path output) throws Exception {
    return write("JsonStorage", JsonStorage::new, input, output);
  }

  static Side builtInStore(Input input, Path output) throws Exception {
    return write(BUILT_IN, org.apache.pig.builtin.JsonStorage::new, input, output);
  }

  private static Side write(String name, Supplier<StoreFunc> storers, Input input, Path output)
      throws Exception {
    List<Tuple> tuples = tuples(input);
    ResourceSchema schema = new ResourceSchema(Utils.parseSchema(input.schema));
    return new Side(
        name,
        input.bytes,
        rows -> {
          UDFContext.staticDataCleanup();
          Job job = Tasks.newJob();
          StoreFunc storer = storers.get();
          storer.setStoreFuncUDFContextSignature("store");
          storer.checkSchema(schema);
          storer.setStoreLocation(output.toString(), job);
          TaskAttemptContext task = Tasks.newTask(job);
          OutputFormat<?, ?> format = storer.getOutputFormat();
          RecordWriter<?, ?> writer = format.getRecordWriter(task);
          storer.prepareToWrite(writer);
          for (Tuple tuple : tuples) {
            storer.putNext(tuple);
          }
          writer.close(task);
          Tasks.finish(format, task, output, rows);
        });
  }

  static Side fromJson(Input input, List<String> texts) {
    return new Side(
        "FromJson",
        input.bytes,
        rows -> {
          FromJson function = new FromJson();
          for (String text : texts) {
            rows.add(function.exec(TUPLES.newTuple(text)));
          }
        });
  }

  static Side toJson(Input input) throws Exception {
    List<Tuple> tuples = tuples(input);
    ToJson function = new ToJson();
    function.setInputSchema(Utils.getSchemaFromString(input.schema));
    return new Side(
        "ToJson",
        input.bytes,
        rows -> {
          for (Tuple tuple : tuples) {
            String text = function.exec(tuple);
            rows.add(rows.checking ? JavaSides.JSON.readValue(text, Map.class) : text);
          }
        });
  }

  /** An input's rows, as the built-in loads them. */
  private static List<Tuple> tuples(Input input) throws Exception {
    List<Tuple> tuples = new ArrayList<>();
    builtInLoad(input).work.run(Rows.into(row -> tuples.add((Tuple) row)));
    return tuples;
  }
}
