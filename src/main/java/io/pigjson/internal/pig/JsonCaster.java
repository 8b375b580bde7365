package io.pigjson.internal.pig;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.values.TextParser;
import java.io.IOException;
import java.util.Map;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;
import org.apache.pig.builtin.Utf8StorageConverter;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Casts from bytearray as Pig does, and to a map, a tuple or a bag from JSON text too. */
public final class JsonCaster extends Utf8StorageConverter {
  private @Nullable ResourceFieldSchema parsedAs;
  private @Nullable TextParser parser;

  @Override
  @SuppressWarnings("unchecked") // the parser of a map type makes such maps
  public Map<String, Object> bytesToMap(byte[] bytes, ResourceFieldSchema schema)
      throws IOException {
    Object map = fromJson(bytes, schema);
    return map instanceof Map ? (Map<String, Object>) map : super.bytesToMap(bytes, schema);
  }

  @Override
  public Tuple bytesToTuple(byte[] bytes, ResourceFieldSchema schema) throws IOException {
    Object tuple = fromJson(bytes, schema);
    return tuple instanceof Tuple ? (Tuple) tuple : super.bytesToTuple(bytes, schema);
  }

  @Override
  public DataBag bytesToBag(byte[] bytes, ResourceFieldSchema schema) throws IOException {
    Object bag = fromJson(bytes, schema);
    return bag instanceof DataBag ? (DataBag) bag : super.bytesToBag(bytes, schema);
  }

  /** A cast in a script cannot name its fields, so they can only be filled by position. */
  private static boolean hasUnnamedField(Type type) {
    return type.fields().stream()
        .anyMatch(
            field ->
                (type.kind() == Kind.STRUCT && !field.isNamed()) || hasUnnamedField(field.type()));
  }

  /** The value, or null if the bytes are not JSON that fits; Pig's own spelling may yet do. */
  @SuppressWarnings("ReferenceEquality") // a cast passes the same object each time
  private @Nullable Object fromJson(byte @Nullable [] bytes, @Nullable ResourceFieldSchema schema)
      throws IOException {
    if (bytes == null || schema == null) {
      return null;
    } else if (parser == null || schema != parsedAs) {
      Type type = PigSchemas.toType(schema);
      Options options =
          hasUnnamedField(type) ? Options.NONE.with(Option.BY_POSITION, "") : Options.NONE;
      parser = TextParser.ofValue(type, options, new PigValues());
      parsedAs = schema;
    }
    try {
      return parser.parse(bytes);
    } catch (BadInputException notJson) {
      return null;
    }
  }
}
