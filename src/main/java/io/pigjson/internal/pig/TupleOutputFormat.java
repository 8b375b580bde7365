package io.pigjson.internal.pig;

import io.pigjson.internal.encode.LineWriter;
import io.pigjson.internal.encode.Outline;
import io.pigjson.internal.encode.WriteKeys;
import io.pigjson.internal.hadoop.LineRecordWriter;
import io.pigjson.internal.hadoop.OutputFiles;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.PigType;
import io.pigjson.internal.schema.Type;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.Map;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.pig.ResourceSchema;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** The output format of one STORE. */
public final class TupleOutputFormat extends FileOutputFormat<NullWritable, Tuple> {
  /** Gives a task the schema of its relation. */
  public interface SchemaSource {
    @Nullable ResourceSchema get() throws IOException;
  }

  private static final String NOT_ONE_MAP = "-asMap writes a relation whose only field is a map";

  private final Options options;
  private final SchemaSource schema;

  /** Creates the format. {@code schema} gives null for a relation that has none. */
  public TupleOutputFormat(Options options, SchemaSource schema) {
    this.options = options;
    this.schema = schema;
  }

  /** How a relation is written, or a refusal if the options do not fit its schema. */
  public static Outline outline(@Nullable Type schema, Options options) {
    if (schema == null) {
      if (options.has(Option.KEY)) {
        throw new IllegalArgumentException("-key needs a relation that has a schema");
      }
      return Outline.unknown("");
    } else if (options.has(Option.AS_MAP)) {
      PigType only = schema.fields().get(0).type().kind().pigType();
      if (schema.fields().size() != 1 || (only != PigType.MAP && only != PigType.BYTEARRAY)) {
        throw new IllegalArgumentException(NOT_ONE_MAP + ", and this one is " + schema);
      }
    }
    return Outline.of(WriteKeys.apply(schema, options), options.has(Option.BARE_ARRAYS));
  }

  @Override
  public RecordWriter<NullWritable, Tuple> getRecordWriter(TaskAttemptContext task)
      throws IOException {
    ResourceSchema known = schema.get();
    Outline given = outline(known == null ? null : PigSchemas.toType(known), options);
    LineWriter lines = OutputFiles.openPart(this, task);
    PigEncoder encoder =
        new PigEncoder(lines.output(), options.over(PigOptions.defaults(task.getConfiguration())));
    if (options.has(Option.AS_MAP)) {
      return new LineRecordWriter<>(lines, tuple -> encoder.write(onlyMap(tuple), given.field(0)));
    }
    String late = known == null ? LateNames.expected() : null;
    if (late == null) {
      return new LineRecordWriter<>(lines, tuple -> encoder.writeStruct(tuple.getAll(), given));
    }
    IdentityHashMap<Type, Outline> carried = new IdentityHashMap<>();
    return new LineRecordWriter<>(
        lines,
        tuple ->
            encoder.writeStruct(
                tuple.getAll(),
                carried.computeIfAbsent(
                    LateNames.of(tuple, late), type -> outline(type, options))));
  }

  private static @Nullable Object onlyMap(Tuple tuple) throws IOException {
    if (tuple.size() != 1 || !(tuple.isNull(0) || tuple.get(0) instanceof Map)) {
      throw new IOException(NOT_ONE_MAP);
    }
    return tuple.get(0);
  }
}
