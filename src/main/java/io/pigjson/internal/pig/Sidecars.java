package io.pigjson.internal.pig;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.pigjson.internal.hadoop.OutputFiles;
import io.pigjson.internal.input.Listing;
import io.pigjson.internal.schema.PigSchemaFile;
import java.io.IOException;
import java.util.Arrays;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceSchema.ResourceFieldSchema;

/** Writes {@code .pig_schema} and {@code .pig_header}, byte for byte as Pig's built-in does. */
public final class Sidecars {
  private Sidecars() {}

  /**
   * Whether a job has left a result. Pig stores the schema of a failed job too, and a directory
   * with nothing but a schema would pass for an empty relation.
   */
  public static boolean hasResult(Path directory, Configuration conf) throws IOException {
    FileSystem fs = directory.getFileSystem(conf);
    return fs.exists(new Path(directory, FileOutputCommitter.SUCCEEDED_FILE_NAME))
        || (fs.exists(directory)
            && fs.listStatus(directory, path -> !Listing.isHidden(path.getName())).length > 0);
  }

  public static void write(ResourceSchema schema, Path directory, Configuration conf)
      throws IOException {
    String json = new ObjectMapper().writeValueAsString(toJson(schema));
    OutputFiles.writeSidecar(new Path(directory, PigSchemaFile.NAME), json, conf);
    StringJoiner header = new StringJoiner("\t", "", "\n");
    String[] names = schema.fieldNames();
    for (int i = 0; i < names.length; i++) {
      header.add(names[i] == null ? "$" + i : names[i]);
    }
    OutputFiles.writeSidecar(new Path(directory, ".pig_header"), header.toString(), conf);
  }

  private static ObjectNode toJson(ResourceSchema schema) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    ArrayNode fields = json.putArray("fields");
    for (ResourceFieldSchema field : schema.getFields()) {
      fields
          .addObject()
          .put("name", field.getName())
          .put("type", field.getType())
          .put("description", field.getDescription())
          .set("schema", field.getSchema() == null ? null : toJson(field.getSchema()));
    }
    json.put("version", schema.getVersion());
    Arrays.stream(schema.getSortKeys()).forEach(json.putArray("sortKeys")::add);
    Arrays.stream(schema.getSortKeyOrders())
        .map(Enum::name)
        .forEach(json.putArray("sortKeyOrders")::add);
    return json;
  }
}
