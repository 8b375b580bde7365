package io.pigjson.arrow;

import io.pigjson.internal.encode.LineWriter;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.OptionParser;
import io.pigjson.internal.write.HeapVector;
import io.pigjson.internal.write.ValueWriter;
import io.pigjson.internal.write.ValueWriters;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.dictionary.DictionaryProvider;

/**
 * Writes Arrow batches as JSON Lines, with the writing options of the Pig storer.
 *
 * <pre>
 * try (JsonArrowWriter writer = JsonArrowWriter.open(path, "-omitNulls")) {
 *   while (reader.loadNextBatch()) {
 *     writer.write(reader.getVectorSchemaRoot());
 *   }
 * }
 * </pre>
 *
 * <p>Structs and maps become objects, and lists arrays. Dates, times and durations become ISO 8601
 * strings; a timestamp has an offset if its type has a zone. NaN and the infinities are quoted.
 * Text tagged {@code arrow.json}, and the reader's big numbers, are written as JSON and not as
 * strings. Unions, intervals, list views and run-end encoded vectors are refused.
 *
 * <p>A wrong option or a refused type is an {@link IllegalArgumentException}. A value with no JSON
 * form is an {@link IOException}; the output then ends with the whole line before it. A writer is
 * for one thread.
 */
public final class JsonArrowWriter implements Closeable, Flushable {
  private final LineWriter lines;
  private final ValueWriters writers;

  private JsonArrowWriter(ValueWriters writers, OutputStream out) {
    this.writers = writers;
    lines = new LineWriter(out);
  }

  /**
   * Creates or replaces a file.
   *
   * @param path the file, which is gzipped if its name ends in {@code .gz}
   * @return a writer, to be closed
   * @throws IOException if the file cannot be created
   */
  public static JsonArrowWriter open(Path path) throws IOException {
    return open(path, "");
  }

  /**
   * Creates or replaces a file.
   *
   * @param path the file, which is gzipped if its name ends in {@code .gz}
   * @param options writing options, such as {@code -omitNulls -binary base64}
   * @return a writer, to be closed
   * @throws IOException if the file cannot be created
   */
  public static JsonArrowWriter open(Path path, String options) throws IOException {
    ValueWriters writers = writersFor(options);
    OutputStream file = Files.newOutputStream(path);
    return new JsonArrowWriter(
        writers, path.toString().endsWith(".gz") ? new GZIPOutputStream(file, 64 << 10) : file);
  }

  /**
   * Writes to a stream.
   *
   * @param out where the UTF-8 text goes; closing the writer closes it
   * @param options writing options
   * @return a writer, to be closed
   */
  public static JsonArrowWriter open(OutputStream out, String options) {
    return new JsonArrowWriter(writersFor(options), out);
  }

  private static ValueWriters writersFor(String options) {
    return new ValueWriters(OptionParser.parse(options, Option.Use.WRITE));
  }

  /**
   * Writes a line for each row. Batches need not share a schema.
   *
   * @param batch the rows, which stay the caller's
   * @throws IOException if a value has no JSON form, or the output fails
   */
  public void write(VectorSchemaRoot batch) throws IOException {
    write(batch, new DictionaryProvider.MapDictionaryProvider());
  }

  /**
   * Writes a line for each row of a batch that may have dictionary-encoded vectors.
   *
   * @param batch the rows, which stay the caller's
   * @param dictionaries their dictionaries, such as the {@code ArrowReader} that they came from
   * @throws IOException if a value has no JSON form, or the output fails
   */
  public void write(VectorSchemaRoot batch, DictionaryProvider dictionaries) throws IOException {
    ValueWriter records = writers.forRecords(HeapVector.of(batch.getFieldVectors(), dictionaries));
    for (int row = 0; row < batch.getRowCount(); row++) {
      lines.beginLine();
      records.write(lines.output(), row);
      lines.endLine();
    }
  }

  @Override
  public void flush() throws IOException {
    lines.flush();
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
