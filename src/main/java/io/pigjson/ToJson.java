package io.pigjson;

import io.pigjson.internal.encode.Outline;
import io.pigjson.internal.encode.WriteKeys;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.OptionParser;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.pig.PigEncoder;
import io.pigjson.internal.pig.PigOptions;
import io.pigjson.internal.pig.PigSchemas;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.text.JsonOutput;
import java.io.IOException;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * Turns a value into JSON text, under the field names that its schema has. Several arguments give
 * an object of them, and null gives null.
 *
 * <pre>
 * b = FOREACH a GENERATE id, io.pigjson.ToJson(items) AS items;
 * </pre>
 */
public final class ToJson extends EvalFunc<String> {
  private final Options options;
  private final JsonOutput out = new JsonOutput();
  private @Nullable PigEncoder encoder;
  private Outline outline = Outline.unknown("");

  /** Writes with the default options. */
  public ToJson() {
    this("");
  }

  /**
   * Writes with options.
   *
   * @param options the storer's options, such as {@code -omitNulls}
   */
  public ToJson(String options) {
    this.options = PigOptions.parse(() -> OptionParser.parse(options, Option.Use.WRITE));
  }

  @Override
  public @Nullable String exec(@Nullable Tuple input) throws IOException {
    if (input == null || (input.size() == 1 && input.isNull(0))) {
      return null;
    } else if (encoder == null) {
      encoder =
          new PigEncoder(
              out, options.over(PigOptions.defaults(UDFContext.getUDFContext().getJobConf())));
      outline = outlineOf(getInputSchema());
    }
    out.setSize(0);
    try {
      encoder.write(input.size() == 1 ? input.get(0) : input, outline);
    } catch (IOException e) {
      log.error(e.getMessage());
      throw e;
    }
    return out.toString();
  }

  private Outline outlineOf(@Nullable Schema arguments) {
    if (arguments == null || arguments.size() == 0) {
      return Outline.unknown("");
    }
    Type all = PigSchemas.toType(arguments);
    Type value = arguments.size() == 1 ? all.fields().get(0).type() : all;
    return Outline.of(WriteKeys.apply(value, options), options.has(Option.BARE_ARRAYS));
  }
}
