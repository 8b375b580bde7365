package io.pigjson;

import io.pigjson.internal.column.Target;
import io.pigjson.internal.decode.RecordSchema;
import io.pigjson.internal.hadoop.HadoopInput;
import io.pigjson.internal.hadoop.Serial;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.OptionParser;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.pig.PigOptions;
import io.pigjson.internal.pig.PigSchemas;
import io.pigjson.internal.pig.PigValues;
import io.pigjson.internal.read.Planner;
import io.pigjson.internal.read.ReadPlan;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.values.TextParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.EvalFunc;
import org.apache.pig.PigException;
import org.apache.pig.PigWarning;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * Parses the JSON in a chararray or bytearray field: into a tuple if it is given a schema, else
 * into a map. Null, blank text and {@code null} give null.
 *
 * <pre>
 * DEFINE Parse io.pigjson.FromJson('x:int, t:{(v:chararray)}');
 * b = FOREACH a GENERATE FLATTEN(Parse(body)), io.pigjson.FromJson(headers)#'host';
 * </pre>
 */
public final class FromJson extends EvalFunc<Object> {
  private static final int ERROR_IN_UDF = 2078;
  private static final Set<Option> FOR_FILES =
      EnumSet.of(
          Option.SAMPLE,
          Option.LAYOUT,
          Option.RECORDS,
          Option.REJECTS,
          Option.ENCODING,
          Option.TAG_FILE,
          Option.TAG_PATH,
          Option.MODIFIED_AFTER);

  private final Options options;
  private @Nullable TextParser parser;

  /** Parses objects into maps. */
  public FromJson() {
    this("", "");
  }

  /**
   * Takes a schema, or options.
   *
   * @param schemaOrOptions a Pig schema string, or options if it starts with a dash
   */
  public FromJson(String schemaOrOptions) {
    this(schemaOrOptions, "");
  }

  /**
   * Takes a schema and options.
   *
   * @param schema a Pig schema string, or "" for none
   * @param options the loader's options, less those about files
   */
  public FromJson(String schema, String options) {
    this.options = PigOptions.parse(() -> forTexts(OptionParser.parseArguments(schema, options)));
  }

  private static Options forTexts(Options options) {
    for (Option option : FOR_FILES) {
      if (options.has(option)) {
        throw new IllegalArgumentException(
            option.spelling() + " is about files, and FromJson reads none");
      }
    }
    if (options.is(Option.UNEXPECTED_FIELDS, "infer")) {
      throw new IllegalArgumentException(
          "FromJson cannot infer fields; -rest keeps undeclared keys");
    } else if (options.has(Option.SCHEMA) || options.has(Option.SCHEMA_FILE)) {
      return options;
    }
    return options.with(Option.AS_MAP, "").checked();
  }

  /** Made on the front end, where a relative {@code -schemaFile} can be found. */
  private ReadPlan plan() throws IOException {
    UDFContext context = UDFContext.getUDFContext();
    Properties shared = context.getUDFProperties(ReadPlan.class, new String[] {options.toString()});
    if (shared.isEmpty()) {
      Properties client = context.getClientSystemProps();
      Configuration conf =
          client == null ? new Configuration() : ConfigurationUtil.toConfiguration(client);
      HadoopInput none =
          new HadoopInput(Collections.emptyList(), conf, options, partitions -> true);
      ReadPlan plan = Objects.requireNonNull(new Planner(options, Target.PIG, none).plan());
      shared.setProperty("plan", Serial.encode(plan.withDefaults(PigOptions.defaults(conf))));
    }
    return Serial.decode(shared.getProperty("plan"), ReadPlan.class);
  }

  private Type resultType(RecordSchema schema) {
    return options.has(Option.AS_MAP) ? schema.type().fields().get(0).type() : schema.type();
  }

  @Override
  @SuppressWarnings("ConstantValue") // EvalFunc's constructor calls this before ours has run
  public @Nullable Schema outputSchema(@Nullable Schema input) {
    if (options == null) {
      return null;
    }
    try {
      Field result = Field.unnamed(resultType(plan().schema()));
      return Schema.getPigSchema(PigSchemas.toPig(Type.struct(Collections.singletonList(result))));
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  @Override
  public java.lang.reflect.Type getReturnType() {
    return options.has(Option.AS_MAP) ? Map.class : Tuple.class;
  }

  @Override
  public @Nullable Object exec(@Nullable Tuple input) throws IOException {
    Object text = input == null || input.size() == 0 ? null : input.get(0);
    if (input == null || text == null) {
      return null;
    } else if (input.size() > 1 || !(text instanceof String || text instanceof DataByteArray)) {
      throw new IOException("FromJson takes one chararray or bytearray");
    } else if (parser == null) {
      ReadPlan plan = plan();
      Options all = plan.options(Options.NONE);
      parser =
          options.has(Option.AS_MAP)
              ? TextParser.ofValue(resultType(plan.schema()), all, new PigValues())
              : TextParser.ofRecord(plan.schema(), all, new PigValues());
    }
    try {
      Object value =
          parser.parse(
              text instanceof String
                  ? ((String) text).getBytes(StandardCharsets.UTF_8)
                  : ((DataByteArray) text).get());
      if (!parser.problems().isEmpty()) {
        warn(parser.problems().get(0).describe("FromJson"), PigWarning.UDF_WARNING_1);
      }
      return value;
    } catch (IOException e) {
      log.error(e.getMessage());
      throw new ExecException(e.getMessage(), ERROR_IN_UDF, PigException.INPUT, e);
    }
  }
}
