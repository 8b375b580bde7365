package io.pigjson.internal.read;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.column.Target;
import io.pigjson.internal.input.FileNode;
import io.pigjson.internal.schema.Names;
import io.pigjson.internal.schema.PigSchemaFile;
import io.pigjson.internal.schema.PigSchemaParser;
import io.pigjson.internal.schema.SchemaMerger;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.schema.YamlSchema;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads schemas from files: that of {@code -schemaFile}, and sidecars. */
final class SchemaFiles {
  private static final Pattern YAML = Pattern.compile("(?m)^columns\\s*:\\s*(#.*)?$|^\\s*- ");
  private static final Pattern SIDECAR = Pattern.compile("\\s*\\{\\s*\"");
  private static final int LARGEST = 16 << 20;

  private SchemaFiles() {}

  /** A schema in any of the three formats. A wrong one is a wrong call, so it is unchecked. */
  static Type read(FileNode file, Target target) throws IOException {
    try {
      if (file.isDirectory() || file.length() > LARGEST) {
        throw new IllegalArgumentException("wanted a file of at most 16 MB");
      }
      String text = file.readText();
      if (file.name().matches("(?i).*\\.ya?ml") || YAML.matcher(text).find()) {
        Type schema = YamlSchema.parse(text);
        return target == Target.PIG ? Names.spellForPig(schema) : schema;
      }
      return SIDECAR.matcher(text).lookingAt()
          ? PigSchemaFile.parse(text)
          : PigSchemaParser.parse(text);
    } catch (IllegalArgumentException | IOException e) {
      throw new IllegalArgumentException("-schemaFile " + file.path() + ": " + e.getMessage(), e);
    }
  }

  /** The schema that holds those of all the sidecars. */
  static Type merge(List<FileNode> sidecars) throws IOException {
    Map<Type, String> paths = new LinkedHashMap<>();
    for (FileNode sidecar : sidecars) {
      try {
        paths.putIfAbsent(PigSchemaFile.parse(sidecar.readText()), sidecar.path());
      } catch (IllegalArgumentException | IOException e) {
        throw new BadInputException(sidecar.path() + " cannot be read: " + e.getMessage(), e);
      }
    }
    Type merged = paths.keySet().iterator().next();
    for (Type schema : paths.keySet()) {
      try {
        merged = SchemaMerger.merge(merged, schema);
      } catch (IllegalArgumentException conflict) {
        throw conflictOf(schema, paths, conflict);
      }
    }
    return merged;
  }

  /** Finds the one earlier file with which a schema conflicts. */
  private static BadInputException conflictOf(
      Type schema, Map<Type, String> paths, IllegalArgumentException conflict) {
    String other = "an earlier sidecar";
    String reason = conflict.getMessage();
    for (Map.Entry<Type, String> earlier : paths.entrySet()) {
      try {
        SchemaMerger.merge(earlier.getKey(), schema);
      } catch (IllegalArgumentException e) {
        other = earlier.getValue();
        reason = e.getMessage();
        break;
      }
    }
    return new BadInputException(
        other + " and " + paths.get(schema) + " conflict: " + reason + ". Declare the schema.");
  }
}
