package io.pigjson.internal.pig;

import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.PigType;
import io.pigjson.internal.schema.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** Converts between our types and Pig's schema objects. */
public final class PigSchemas {
  private PigSchemas() {}

  public static Type toType(ResourceSchema schema) {
    return Type.struct(fields(schema));
  }

  public static Type toType(Schema schema) {
    return toType(new ResourceSchema(schema));
  }

  public static Type toType(ResourceFieldSchema field) {
    return Type.fromPig(PigType.fromCode(field.getType()), fields(field.getSchema()));
  }

  private static List<Field> fields(@Nullable ResourceSchema schema) {
    List<Field> fields = new ArrayList<>();
    Set<String> names = new HashSet<>();
    if (schema != null) {
      for (ResourceFieldSchema field : schema.getFields()) {
        fields.add(Field.fromPig(field.getName(), toType(field), names));
      }
    }
    return fields;
  }

  /** Pig's schema of a struct's fields, or of what a list or a map holds. */
  public static ResourceSchema toPig(Type type) throws IOException {
    List<Field> fields = type.pigFields();
    ResourceFieldSchema[] converted = new ResourceFieldSchema[fields.size()];
    for (int i = 0; i < converted.length; i++) {
      Field field = fields.get(i);
      converted[i] =
          new ResourceFieldSchema()
              .setName(field.isNamed() ? field.name() : null)
              .setType(field.type().kind().pigType().code());
      if (!field.type().fields().isEmpty()) {
        converted[i].setSchema(toPig(field.type()));
      }
    }
    return new ResourceSchema().setFields(converted);
  }
}
