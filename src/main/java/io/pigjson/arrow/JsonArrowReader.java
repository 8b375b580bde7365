package io.pigjson.arrow;

import io.pigjson.internal.column.Batch;
import io.pigjson.internal.input.Listing;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.read.BatchReader;
import io.pigjson.internal.read.LocalDirectory;
import io.pigjson.internal.read.LocalInput;
import io.pigjson.internal.read.ReadListener;
import io.pigjson.internal.read.ReadPlan;
import io.pigjson.internal.read.RejectsWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Reads JSON as Arrow batches, with the layouts, coercions and options of the Pig loader.
 *
 * <pre>
 * try (JsonArrowReader reader = JsonArrowReader.open(path, "-schemaFile orders.yaml -threads 2")) {
 *   while (reader.loadNextBatch()) {
 *     use(reader.getVectorSchemaRoot());
 *   }
 * }
 * </pre>
 *
 * <p>A wrong option or schema is an {@link IllegalArgumentException}. Bad data is an {@link
 * IOException} that names the place and the cause; the rows before it are delivered first. A reader
 * is for one thread.
 */
public final class JsonArrowReader extends ArrowReader {
  private final BufferAllocator parent;
  private final LocalInput input;
  private final BatchReader batches;
  private final Schema schema;
  private boolean ended;
  private boolean closed;

  JsonArrowReader(
      BufferAllocator parent, LocalInput input, ReadPlan plan, Listing files, Schema schema) {
    super(parent.newChildAllocator("JsonArrowReader", 0, Long.MAX_VALUE));
    this.parent = parent;
    this.input = input;
    this.schema = schema;
    String rejects = plan.options().get(Option.REJECTS);
    ReadListener listener =
        rejects == null
            ? ReadListener.NONE
            : new RejectsWriter(new LocalDirectory(Paths.get(rejects)));
    batches = new BatchReader(plan, files.parts(), plan.options().threads(), allocator, listener);
  }

  /**
   * Opens a file or a directory, and infers its schema unless it has a {@code .pig_schema}.
   *
   * @param path a file, which may be gzipped, or a directory of them
   * @return a reader, to be closed
   * @throws IOException if the input is missing, or inference meets bad data
   */
  public static JsonArrowReader open(Path path) throws IOException {
    return builder().open(path);
  }

  /**
   * Opens a file or a directory.
   *
   * @param path a file, which may be gzipped, or a directory of them
   * @param options reading options, such as {@code -onError skip}
   * @return a reader, to be closed
   * @throws IOException if the input is missing, or inference meets bad data
   */
  public static JsonArrowReader open(Path path, String options) throws IOException {
    return builder().options(options).open(path);
  }

  /**
   * Opens a stream. Inference holds its first 16 MB, or what {@code -sample} says, in memory.
   *
   * @param in the text; closing the reader closes it
   * @param options reading options
   * @return a reader, to be closed
   * @throws IOException if inference meets bad data
   */
  public static JsonArrowReader open(InputStream in, String options) throws IOException {
    return builder().options(options).open(in);
  }

  /**
   * Parses a text into one batch, inferring its schema.
   *
   * @param json one record or more
   * @return a batch, to be closed
   * @throws IOException if the text is bad
   */
  public static VectorSchemaRoot parseOne(String json) throws IOException {
    return builder().parseOne(json);
  }

  /**
   * Parses a text into one batch.
   *
   * @param json any number of records
   * @param options reading options
   * @return a batch, to be closed
   * @throws IOException if the text is bad
   */
  public static VectorSchemaRoot parseOne(String json, String options) throws IOException {
    return builder().options(options).parseOne(json);
  }

  /**
   * Starts a reader with typed options, an Arrow schema or the caller's allocator.
   *
   * @return a builder with the default options
   */
  public static JsonReaderBuilder builder() {
    return new JsonReaderBuilder();
  }

  /** The one batch of an input that is one block. It may outlive this reader. */
  VectorSchemaRoot readOnlyBatch() throws IOException {
    VectorSchemaRoot all = VectorSchemaRoot.create(schema, parent);
    try (Batch batch = batches.only()) {
      if (batch != null) {
        batch.loadInto(all);
      }
      return all;
    } catch (IOException | RuntimeException e) {
      all.close();
      throw e;
    }
  }

  @Override
  protected Schema readSchema() {
    return schema;
  }

  @Override
  public boolean loadNextBatch() throws IOException {
    prepareLoadNextBatch();
    try (Batch batch = nextBatch()) {
      if (batch != null) {
        batch.loadInto(getVectorSchemaRoot());
      }
      return batch != null;
    }
  }

  /**
   * Reads all the batches that are left.
   *
   * @return a table, to be closed; it may outlive this reader
   * @throws IOException if the data is bad
   */
  public JsonTable readAll() throws IOException {
    JsonTable table =
        new JsonTable(schema, parent.newChildAllocator("JsonTable", 0, Long.MAX_VALUE));
    try {
      while (true) {
        try (Batch batch = nextBatch()) {
          if (batch == null) {
            return table;
          }
          batch.loadInto(table.addBatch());
        }
      }
    } catch (IOException | RuntimeException e) {
      table.close();
      throw e;
    }
  }

  private @Nullable Batch nextBatch() throws IOException {
    if (closed) {
      throw new IOException("The reader is closed");
    }
    Batch batch = batches.next();
    if (batch == null && !ended) {
      ended = true;
      batches
          .warnings()
          .forEach(warning -> LoggerFactory.getLogger(JsonArrowReader.class).warn("{}", warning));
    }
    return batch;
  }

  @Override
  public long bytesRead() {
    return batches.bytesRead();
  }

  /**
   * Counts records.
   *
   * @return the malformed records that {@code -onError skip} has dropped so far
   */
  public long getRecordsDropped() {
    return batches.counts().recordsDropped();
  }

  /**
   * Counts values.
   *
   * @return the misfit values that {@code -onError skip} has made null so far
   */
  public long getValuesNulled() {
    return batches.counts().valuesNulled();
  }

  @Override
  public void close(boolean closeReadSource) throws IOException {
    if (closed) {
      return;
    }
    closed = true;
    try {
      batches.close();
    } finally {
      super.close(closeReadSource);
      allocator.close();
    }
  }

  @Override
  protected void closeReadSource() throws IOException {
    input.close();
  }
}
