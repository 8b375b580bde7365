package io.pigjson;

import io.pigjson.internal.hadoop.SplitReader;
import io.pigjson.internal.pig.JsonCaster;
import io.pigjson.internal.pig.Load;
import io.pigjson.internal.pig.PartitionFilter;
import io.pigjson.internal.pig.PigSchemas;
import io.pigjson.internal.pig.TupleInputFormat;
import io.pigjson.internal.schema.Type;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.pig.CollectableLoadFunc;
import org.apache.pig.Expression;
import org.apache.pig.FileInputLoadFunc;
import org.apache.pig.FileSplitComparable;
import org.apache.pig.LoadCaster;
import org.apache.pig.LoadMetadata;
import org.apache.pig.LoadPredicatePushdown;
import org.apache.pig.LoadPushDown;
import org.apache.pig.PigException;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceStatistics;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Loads JSON, matching keys to fields by name.
 *
 * <pre>
 * a = LOAD 'in' USING io.pigjson.JsonLoader('food:chararray, amount:int');
 * b = LOAD 'in' USING io.pigjson.JsonLoader();
 * c = LOAD 'in' USING io.pigjson.JsonLoader('id:long', '-onError skip -rejects bad');
 * </pre>
 */
public class JsonLoader extends FileInputLoadFunc
    implements LoadMetadata, LoadPushDown, LoadPredicatePushdown, CollectableLoadFunc {
  private static final int ERROR_WHILE_READING = 6018;

  private final Load load;
  private @Nullable SplitReader<?> reader;
  private UnaryOperator<Tuple> finisher = UnaryOperator.identity();

  /** Takes the schema from a {@code .pig_schema} or from {@code AS}, or else infers it. */
  public JsonLoader() {
    load = new Load();
  }

  /**
   * Takes a schema, or options.
   *
   * @param schemaOrOptions a Pig schema string, or options if it starts with a dash
   */
  public JsonLoader(String schemaOrOptions) {
    load = new Load(schemaOrOptions);
  }

  /**
   * Takes a schema and options.
   *
   * @param schema a Pig schema string, or "" for none
   * @param options reading options, such as {@code -onError skip}
   */
  public JsonLoader(String schema, String options) {
    load = new Load(schema, options);
  }

  @Override
  public void setUDFContextSignature(@Nullable String signature) {
    load.setSignature(signature);
  }

  @Override
  public @Nullable ResourceSchema getSchema(String location, Job job) throws IOException {
    Type schema = load.schema(location, job.getConfiguration());
    return schema == null ? null : PigSchemas.toPig(schema);
  }

  @Override
  public ResourceStatistics getStatistics(String location, Job job) throws IOException {
    Long size = load.size(location, job.getConfiguration());
    ResourceStatistics statistics = new ResourceStatistics();
    statistics.setSizeInBytes(size);
    return statistics;
  }

  @Override
  public List<OperatorSet> getFeatures() {
    return Collections.singletonList(OperatorSet.PROJECTION);
  }

  @Override
  public RequiredFieldResponse pushProjection(RequiredFieldList required) {
    boolean given = required != null && required.getFields() != null;
    if (given) {
      load.project(required.getFields());
    }
    return new RequiredFieldResponse(given);
  }

  /** None: Pig would remove a filter on them. They are offered as predicate fields instead. */
  @Override
  public String @Nullable [] getPartitionKeys(String location, Job job) {
    return null;
  }

  @Override
  public void setPartitionFilter(Expression filter) {
    throw new UnsupportedOperationException("JsonLoader has no partition keys");
  }

  /** The fields that {@code name=value} directories fill. No other predicate is pushed down. */
  @Override
  public List<String> getPredicateFields(String location, Job job) throws IOException {
    return load.partitionFields(location, job.getConfiguration());
  }

  @Override
  public List<Expression.OpType> getSupportedExpressionTypes() {
    return PartitionFilter.OPERATORS;
  }

  @Override
  public void setPushdownPredicate(Expression predicate) {
    load.filter(predicate);
  }

  @Override
  public WritableComparable<?> getSplitComparable(InputSplit split) throws IOException {
    if (!(split instanceof CombineFileSplit)) {
      return super.getSplitComparable(split);
    }
    CombineFileSplit files = (CombineFileSplit) split;
    return new FileSplitComparable(files.getNumPaths() == 0 ? "" : files.getPath(0).toString(), 0);
  }

  @Override
  public void ensureAllKeyInstancesInSameSplit() {
    load.keepFilesWhole();
  }

  @Override
  public void setLocation(String location, Job job) throws IOException {
    FileInputFormat.setInputPaths(job, location);
    load.setLocation(location, job.getConfiguration());
  }

  @Override
  public InputFormat<?, ?> getInputFormat() {
    return new TupleInputFormat(load);
  }

  @Override
  public LoadCaster getLoadCaster() {
    return new JsonCaster();
  }

  @Override
  @SuppressWarnings("rawtypes") // Pig's signature
  public void prepareToRead(RecordReader recordReader, PigSplit split) throws IOException {
    reader = (SplitReader<?>) recordReader;
    finisher = load.rowFinisher();
  }

  @Override
  public @Nullable Tuple getNext() throws IOException {
    if (reader == null) {
      throw new IllegalStateException("prepareToRead was not called");
    }
    try {
      Tuple row = (Tuple) reader.next();
      return row == null ? null : finisher.apply(row);
    } catch (IOException e) {
      // Pig shows the message of the innermost exception that is one of its own.
      throw new ExecException(e.getMessage(), ERROR_WHILE_READING, PigException.INPUT, e);
    }
  }
}
