package io.pigjson;

import io.pigjson.internal.encode.WriteKeys;
import io.pigjson.internal.hadoop.OutputFiles;
import io.pigjson.internal.hadoop.Serial;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.OptionParser;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.pig.PigOptions;
import io.pigjson.internal.pig.PigSchemas;
import io.pigjson.internal.pig.Sidecars;
import io.pigjson.internal.pig.TupleOutputFormat;
import io.pigjson.internal.schema.Type;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.pig.PigException;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceStatistics;
import org.apache.pig.StoreFunc;
import org.apache.pig.StoreMetadata;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * Stores a relation as JSON Lines, with the sidecars that let {@link JsonLoader} read it back.
 *
 * <pre>
 * STORE a INTO 'out' USING io.pigjson.JsonStorage();
 * STORE a INTO 'out.gz' USING io.pigjson.JsonStorage('-omitNulls -shortNames');
 * </pre>
 */
public class JsonStorage extends StoreFunc implements StoreMetadata {
  private static final String SCHEMA = "schema";
  private static final int BAD_STORE = 1115;

  private final Options options;
  private String signature = "";
  private @Nullable RecordWriter<?, Tuple> writer;

  /** Stores with the default options. */
  public JsonStorage() {
    this("");
  }

  /**
   * Stores with options.
   *
   * @param options writing options, such as {@code -omitNulls}
   */
  public JsonStorage(String options) {
    this.options = PigOptions.parse(() -> OptionParser.parse(options, Option.Use.WRITE));
  }

  @Override
  public void setStoreFuncUDFContextSignature(String signature) {
    this.signature = signature;
  }

  private Properties context() {
    return UDFContext.getUDFContext().getUDFProperties(JsonStorage.class, new String[] {signature});
  }

  @Override
  public void checkSchema(ResourceSchema schema) throws IOException {
    Type type = PigSchemas.toType(schema);
    try {
      TupleOutputFormat.outline(type, options);
    } catch (IllegalArgumentException e) {
      throw new FrontendException(e.getMessage(), BAD_STORE, PigException.INPUT, e);
    }
    context().setProperty(SCHEMA, Serial.encode(schema));
  }

  /** The schema that was checked, whose names are the keys that tasks write. */
  private @Nullable ResourceSchema checkedSchema() throws IOException {
    if (context().isEmpty()) {
      // Spark leaves a new thread's context unfilled if a function has touched it first.
      Configuration task = UDFContext.getUDFContext().getJobConf();
      if (task != null && task.get("pig.udf.context") != null) {
        UDFContext.getUDFContext().deserialize();
      }
    }
    String saved = context().getProperty(SCHEMA);
    return saved == null ? null : Serial.decode(saved, ResourceSchema.class);
  }

  @Override
  public void setStoreLocation(String location, Job job) throws IOException {
    FileOutputFormat.setOutputPath(job, new Path(location));
  }

  @Override
  public OutputFormat<?, ?> getOutputFormat() {
    return new TupleOutputFormat(options, this::checkedSchema);
  }

  @Override
  @SuppressWarnings({"rawtypes", "unchecked"}) // Pig's signature; the writer is our format's
  public void prepareToWrite(RecordWriter recordWriter) {
    writer = recordWriter;
  }

  @Override
  public void putNext(Tuple tuple) throws IOException {
    if (writer == null) {
      throw new IllegalStateException("prepareToWrite was not called");
    }
    try {
      writer.write(null, tuple);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while writing JSON");
    }
  }

  @Override
  public void storeSchema(ResourceSchema schema, String location, Job job) throws IOException {
    if (Sidecars.hasResult(new Path(location), job.getConfiguration())) {
      // By now the optimizer may have renamed fields, as it does when it moves a FILTER above a
      // JOIN.
      ResourceSchema written = checkedSchema();
      if (written == null) {
        written = schema;
      }
      written.setSortKeys(schema.getSortKeys()).setSortKeyOrders(schema.getSortKeyOrders());
      storeReadOptions(PigSchemas.toType(written), location, job.getConfiguration());
      Sidecars.write(written, new Path(location), job.getConfiguration());
    }
  }

  /** Pig does not call {@link #storeSchema} for a relation that has no schema. */
  @Override
  public void cleanupOnSuccess(String location, Job job) throws IOException {
    storeReadOptions(null, location, job.getConfiguration());
  }

  private void storeReadOptions(@Nullable Type schema, String location, Configuration conf)
      throws IOException {
    Options written = options.over(PigOptions.defaults(conf));
    OutputFiles.writeReadOptions(new Path(location), WriteKeys.forReading(schema, written), conf);
  }

  @Override
  public void storeStatistics(ResourceStatistics statistics, String location, Job job) {
    // Pig never calls this, and the loader takes its statistics from the files.
  }
}
