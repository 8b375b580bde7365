package io.pigjson.internal.cli;

import io.pigjson.internal.cli.input.Format;
import io.pigjson.internal.cli.input.Rows;
import io.pigjson.internal.cli.input.Source;
import io.pigjson.internal.cli.output.StandardOutput;
import io.pigjson.internal.column.ArrowFields;
import io.pigjson.internal.column.Target;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.read.ReadListener;
import io.pigjson.internal.schema.Names;
import io.pigjson.internal.schema.PigSchemaText;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.schema.YamlSchema;
import java.io.IOException;
import java.util.List;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The {@code schema} command. */
@Command(
    name = "schema",
    abbreviateSynopsis = true,
    sortOptions = false,
    modelTransformer = TableOptions.Reading.class,
    description = "Prints the inferred schema, ready to paste or to pass to -schemaFile.")
final class SchemaCommand extends ReadingCommand {
  @Option(
      names = "-format",
      paramLabel = "pig|yaml|arrow",
      description =
          "pig (the default) is what JsonLoader infers. yaml and arrow have the types that convert writes; arrow is Arrow's JSON form.")
  String format = "pig";

  @Override
  int run(Options options) throws IOException {
    choice("-format", format);
    try (Source source = source(options, dialect())) {
      StandardOutput.print(source.format() == Format.ARROW ? stored(source) : inferred(source));
    }
    return ExitCode.OK;
  }

  private String inferred(Source source) throws IOException {
    return text(source.plan(format.equals("pig") ? Target.PIG : Target.ARROW).schema().type());
  }

  private String stored(Source source) throws IOException {
    try (Rows rows = source.rows(ReadListener.NONE)) {
      List<Field> fields = rows.fields();
      if (format.equals("arrow")) {
        return new Schema(fields).toJson() + "\n";
      }
      Type schema = ArrowFields.toSchema(fields);
      return text(format.equals("pig") ? Names.spellForPig(schema) : schema);
    }
  }

  private String text(Type schema) {
    switch (format) {
      case "pig":
        return PigSchemaText.format(schema, ", ") + "\n";
      case "yaml":
        return YamlSchema.format(schema);
      default:
        return new Schema(ArrowFields.of(schema, Target.ARROW)).toJson() + "\n";
    }
  }
}
