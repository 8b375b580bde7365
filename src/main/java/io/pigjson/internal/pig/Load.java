package io.pigjson.internal.pig;

import io.pigjson.internal.column.Target;
import io.pigjson.internal.hadoop.HadoopInput;
import io.pigjson.internal.hadoop.PlanningCache;
import io.pigjson.internal.input.Listing;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.OptionParser;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.read.Planner;
import io.pigjson.internal.read.ReadPlan;
import io.pigjson.internal.schema.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.pig.Expression;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadPushDown.RequiredField;
import org.apache.pig.PigException;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.impl.util.Utils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One LOAD, as one of Pig's many loader objects sees it: from its arguments to its plan. */
public final class Load {
  private static final Logger LOG = LoggerFactory.getLogger("io.pigjson.JsonLoader");
  private static final int CANNOT_GET_SCHEMA = 2245;

  private final Options options;
  private final String arguments;
  private @Nullable String signature;

  /** A loader that has no signature has nobody to share a state with. */
  private final LoadState unshared = new LoadState();

  public Load(String... arguments) {
    options = PigOptions.parse(() -> OptionParser.parseArguments(arguments));
    this.arguments = options.toString();
  }

  public void setSignature(@Nullable String signature) {
    this.signature = signature;
  }

  private LoadState state() {
    return signature == null ? unshared : LoadState.of(arguments, signature);
  }

  /** The fields of a row, or null if they are not known while the script is parsed. */
  public @Nullable Type schema(String location, Configuration conf) throws IOException {
    LoadState state = state();
    String as = signature == null ? null : conf.get(Utils.getScriptSchemaKey(signature));
    if (as != null) {
      state.scriptSchema = PigSchemas.toType((Schema) ObjectSerializer.deserialize(as));
    }
    ReadPlan plan = makePlan(state, location, conf);
    state.plan = plan;
    state.inputWasMissing = needsInput() && listing(location, conf) == null;
    if (plan == null) {
      state.nameless = true;
      LOG.warn("{}", LateNames.remedy(location));
    }
    return plan == null || plan.schema().type().fields().isEmpty() ? null : plan.schema().type();
  }

  /** A job that reads the input is being set up, or is running. */
  public void setLocation(String location, Configuration conf) throws IOException {
    if (signature == null) {
      signature = LoadState.findSignature(arguments, location);
    }
    LoadState state = state();
    state.location = location;
    // The job that stores the input has run by now.
    if (state.plan == null || (state.inputWasMissing && UDFContext.getUDFContext().isFrontend())) {
      state.plan = makePlan(state, location, conf);
    }
    if (state.nameless && state.plan != null) {
      LateNames.expect(location);
    }
  }

  private boolean needsInput() {
    boolean declared = options.has(Option.SCHEMA) || options.has(Option.SCHEMA_FILE);
    return !declared || options.is(Option.UNEXPECTED_FIELDS, "infer");
  }

  private @Nullable ReadPlan makePlan(LoadState state, String location, Configuration conf)
      throws IOException {
    Options qualified = HadoopInput.qualify(options, conf);
    HadoopInput input = input(location, conf, partitions -> true);
    PlanningCache.Planning planning =
        files ->
            new Planner(qualified, Target.PIG, files)
                .withScriptSchema(state.scriptSchema)
                .withScriptTypesFixed(state.inputWasMissing)
                .plan();
    try {
      ReadPlan plan;
      if (needsInput()) {
        String file = options.get(Option.SCHEMA_FILE);
        String planKey =
            qualified
                + " "
                + state.scriptSchema
                + " "
                + state.inputWasMissing
                + (file == null ? "" : " " + input.schemaFile(file).readText());
        plan = PlanningCache.plan(inputKey(location, conf), input, planKey, planning);
      } else {
        plan = planning.plan(input);
      }
      return plan == null ? null : plan.withDefaults(PigOptions.defaults(conf));
    } catch (IOException | IllegalArgumentException e) {
      // Pig shows the message of the innermost exception that is one of its own.
      throw new FrontendException(e.getMessage(), CANNOT_GET_SCHEMA, PigException.INPUT, e);
    }
  }

  private HadoopInput input(
      String location, Configuration conf, Predicate<Map<String, @Nullable String>> mayMatch) {
    List<Path> paths = new ArrayList<>();
    for (String path : LoadFunc.getPathStrings(location)) {
      paths.add(new Path(path));
    }
    return new HadoopInput(paths, conf, options.over(PigOptions.defaults(conf)), mayMatch);
  }

  private String inputKey(String location, Configuration conf) {
    long modifiedAfter = options.over(PigOptions.defaults(conf)).modifiedAfter();
    return conf.get("fs.defaultFS") + " " + modifiedAfter + " " + location;
  }

  private @Nullable Listing listing(String location, Configuration conf) throws IOException {
    return PlanningCache.listing(
        inputKey(location, conf), input(location, conf, partitions -> true));
  }

  public void project(List<RequiredField> fields) {
    LoadState state = state();
    state.pushdown.project(fields, state.plan);
  }

  /** The names of the fields that directories fill. */
  public List<String> partitionFields(String location, Configuration conf) throws IOException {
    ReadPlan plan = state().plan;
    Listing listing = listing(location, conf);
    return plan == null || listing == null
        ? new ArrayList<>()
        : Pushdown.partitionFields(plan.schema(), listing);
  }

  public void filter(Expression predicate) {
    LoadState state = state();
    if (state.plan != null) {
      Type own = state.plan.schema().type();
      state.pushdown.filter(predicate, own, state.scriptSchema == null ? own : state.scriptSchema);
    }
  }

  public void keepFilesWhole() {
    state().wholeFiles = true;
  }

  boolean keepsFilesWhole() {
    return state().wholeFiles;
  }

  /** The bytes that a job will read, or null if the input does not exist yet. */
  public @Nullable Long size(String location, Configuration conf) throws IOException {
    Listing listing = listing(location, conf);
    if (listing == null) {
      return null;
    }
    Predicate<Map<String, @Nullable String>> mayMatch = mayMatch();
    return listing.parts().stream()
        .filter(part -> mayMatch.test(part.partitions()))
        .mapToLong(Part::length)
        .sum();
  }

  private Predicate<Map<String, @Nullable String>> mayMatch() {
    LoadState state = state();
    return state.pushdown.mayMatch(state.plan);
  }

  /** The files to read, listed now: jobs may have changed them since the script was parsed. */
  List<Part> files(Configuration conf) throws IOException {
    try {
      return input(String.valueOf(state().location), conf, mayMatch()).existing().parts();
    } catch (IOException e) {
      // Pig would only say that the job is in the wrong state.
      LOG.error("{}", e.getMessage());
      throw e;
    }
  }

  /** What a task does to each row before Pig gets it. */
  public UnaryOperator<Tuple> rowFinisher() throws IOException {
    if (!state().nameless) {
      return UnaryOperator.identity();
    }
    Type schema = plan().schema().output();
    return row -> LateNames.attach(row, schema);
  }

  /** The plan for a task. */
  ReadPlan plan() throws IOException {
    LoadState state = state();
    if (state.plan == null) {
      throw new IOException("Input path does not exist: " + state.location);
    }
    return state.pushdown.narrow(state.plan);
  }
}
