package io.pigjson.arrow;

import io.pigjson.internal.column.ArrowFields;
import io.pigjson.internal.column.Target;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.OptionParser;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.read.Allocators;
import io.pigjson.internal.read.LocalInput;
import io.pigjson.internal.read.Planner;
import io.pigjson.internal.read.ReadPlan;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Sets up a {@link JsonArrowReader}. The usual options have a method each, and {@link #options}
 * takes any. A bad value is an {@link IllegalArgumentException} at once.
 */
public final class JsonReaderBuilder {
  /** What to do with keys outside the schema. */
  public enum UnexpectedFields {
    /** Check their values, and drop them. */
    IGNORE,
    /** Fail. */
    ERROR,
    /** Append them to the schema as fields. */
    INFER
  }

  private Options options = Options.NONE;
  private @Nullable Schema schema;
  private @Nullable BufferAllocator allocator;

  JsonReaderBuilder() {}

  private JsonReaderBuilder set(Option option, Object value) {
    options = options.with(option, value.toString());
    return this;
  }

  /**
   * Sets options as the Pig loader takes them. They replace those of the same names.
   *
   * @param text such as {@code -onError skip -epoch s}
   * @return this builder
   */
  public JsonReaderBuilder options(String text) {
    options = OptionParser.parseUnchecked(text, Option.Use.READ).over(options);
    return this;
  }

  /**
   * Sets the schema. A record with no value for a field that is not nullable is malformed.
   *
   * @param arrowSchema the schema that batches will have
   * @return this builder
   */
  public JsonReaderBuilder schema(Schema arrowSchema) {
    schema = arrowSchema;
    return this;
  }

  /**
   * Sets {@code -schemaFile}.
   *
   * @param file a YAML schema, a {@code .pig_schema}, or a file that holds a Pig schema string
   * @return this builder
   */
  public JsonReaderBuilder schemaFile(Path file) {
    return set(Option.SCHEMA_FILE, file);
  }

  /**
   * Sets where batches are allocated.
   *
   * @param parent an allocator, which stays the caller's to close
   * @return this builder
   */
  public JsonReaderBuilder allocator(BufferAllocator parent) {
    allocator = parent;
    return this;
  }

  /**
   * Sets {@code -unexpectedFields}.
   *
   * @param choice what to do with keys outside the schema
   * @return this builder
   */
  public JsonReaderBuilder unexpectedFields(UnexpectedFields choice) {
    return set(Option.UNEXPECTED_FIELDS, choice.name().toLowerCase(Locale.ROOT));
  }

  /**
   * Sets {@code -onError}.
   *
   * @param skip whether to drop malformed records and null misfit values
   * @return this builder
   */
  public JsonReaderBuilder skipErrors(boolean skip) {
    return set(Option.ON_ERROR, skip ? "skip" : "fail");
  }

  /**
   * Sets {@code -records}.
   *
   * @param pointer the JSON Pointer of the array of records
   * @return this builder
   */
  public JsonReaderBuilder records(String pointer) {
    return set(Option.RECORDS, pointer);
  }

  /**
   * Adds a {@code -key}.
   *
   * @param field a field's name; {@code outer.inner} for a nested one
   * @param key the JSON key that fills it
   * @return this builder
   */
  public JsonReaderBuilder key(String field, String key) {
    return set(Option.KEY, field + "=" + key);
  }

  /**
   * Adds a {@code -timestampFormat}.
   *
   * @param pattern a {@code java.time} pattern to try
   * @return this builder
   */
  public JsonReaderBuilder timestampFormat(String pattern) {
    return set(Option.TIMESTAMP_FORMAT, pattern);
  }

  /**
   * Sets {@code -timezone}.
   *
   * @param zone the zone of times that have no offset
   * @return this builder
   */
  public JsonReaderBuilder timezone(ZoneId zone) {
    return set(Option.TIMEZONE, zone.getId());
  }

  /**
   * Sets {@code -sample}.
   *
   * @param bytes how much inference reads
   * @return this builder
   */
  public JsonReaderBuilder sample(long bytes) {
    return set(Option.SAMPLE, bytes == Long.MAX_VALUE ? "all" : bytes);
  }

  /**
   * Sets {@code -threads}.
   *
   * @param count how many threads parse JSON Lines
   * @return this builder
   */
  public JsonReaderBuilder threads(int count) {
    return set(Option.THREADS, count);
  }

  /**
   * Sets {@code -blockSize}.
   *
   * @param bytes how much text is parsed into one batch
   * @return this builder
   */
  public JsonReaderBuilder blockSize(int bytes) {
    return set(Option.BLOCK_SIZE, bytes);
  }

  /**
   * Opens a file or a directory.
   *
   * @param path a file, which may be gzipped, or a directory of them
   * @return a reader, to be closed
   * @throws IOException if the input is missing, or inference meets bad data
   */
  public JsonArrowReader open(Path path) throws IOException {
    return reader(LocalInput.of(path, options), options);
  }

  /**
   * Opens a stream. Inference holds its first 16 MB, or what {@link #sample} says, in memory.
   *
   * @param in the text; closing the reader closes it
   * @return a reader, to be closed
   * @throws IOException if inference meets bad data
   */
  public JsonArrowReader open(InputStream in) throws IOException {
    return reader(LocalInput.of("stream", in), options);
  }

  /**
   * Parses a text into one batch.
   *
   * @param json any number of records, in any layout
   * @return a batch, to be closed
   * @throws IOException if the text is bad
   */
  public VectorSchemaRoot parseOne(String json) throws IOException {
    byte[] text = json.getBytes(StandardCharsets.UTF_8);
    Options whole =
        options
            .without(Option.ENCODING)
            .with(Option.SAMPLE, "all")
            .with(Option.THREADS, "1")
            .with(Option.BLOCK_SIZE, Integer.toString(text.length + 1));
    try (JsonArrowReader reader =
        reader(LocalInput.of("text", new ByteArrayInputStream(text)), whole)) {
      return reader.readOnlyBatch();
    }
  }

  private JsonArrowReader reader(LocalInput input, Options reading) throws IOException {
    try {
      Planner planner =
          new Planner(reading.checked(), Target.ARROW, input)
              .withSchema(schema == null ? null : ArrowFields.toSchema(schema.getFields()));
      ReadPlan plan = Objects.requireNonNull(planner.plan());
      return new JsonArrowReader(
          allocator == null ? Allocators.root() : allocator,
          input,
          plan,
          input.forReading(),
          schemaOf(plan, schema));
    } catch (IOException | RuntimeException e) {
      input.close();
      throw e;
    }
  }

  /** The plan's fields; where one is as the caller gave it, that very field, metadata and all. */
  private static Schema schemaOf(ReadPlan plan, @Nullable Schema given) {
    List<Field> fields = ArrowFields.of(plan.schema().output(), Target.ARROW);
    if (given == null) {
      return new Schema(fields);
    }
    List<Field> plain = ArrowFields.of(ArrowFields.toSchema(given.getFields()), Target.ARROW);
    fields.replaceAll(
        field -> plain.contains(field) ? given.getFields().get(plain.indexOf(field)) : field);
    return new Schema(fields, given.getCustomMetadata());
  }
}
