package io.pigjson.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads the JSON of a {@code .pig_schema} sidecar. */
public final class PigSchemaFile {
  public static final String NAME = ".pig_schema";

  private static final ObjectMapper JSON = new ObjectMapper();

  private PigSchemaFile() {}

  public static Type parse(String text) throws IOException {
    JsonNode root = JSON.readTree(text);
    if (!root.path("fields").isArray()) {
      throw new IllegalArgumentException("A .pig_schema is a JSON object with a \"fields\" array");
    }
    return Type.struct(fields(root));
  }

  private static List<Field> fields(JsonNode schema) {
    List<Field> fields = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (JsonNode field : schema.path("fields")) {
      PigType pigType = PigType.fromCode(field.path("type").asInt(-1));
      Type type = Type.fromPig(pigType, fields(field.path("schema")));
      fields.add(Field.fromPig(field.path("name").textValue(), type, names));
    }
    return fields;
  }
}
