package io.pigjson.internal.hadoop;

import io.pigjson.internal.encode.LineWriter;
import java.io.IOException;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Writes each value of a task as one line. Keys are not written. */
public final class LineRecordWriter<K, V> extends RecordWriter<K, V> {
  /** Writes one record's JSON to the lines' output. */
  public interface Encoding<V> {
    void write(V record) throws IOException;
  }

  private final LineWriter lines;
  private final Encoding<V> encoding;

  public LineRecordWriter(LineWriter lines, Encoding<V> encoding) {
    this.lines = lines;
    this.encoding = encoding;
  }

  @Override
  public void write(@Nullable K key, V record) throws IOException {
    lines.beginLine();
    try {
      encoding.write(record);
    } catch (IOException e) {
      // In local mode Pig reports a failed task without its cause; this line reaches the console.
      LoggerFactory.getLogger("io.pigjson.JsonStorage").error("{}", e.getMessage());
      throw e;
    }
    lines.endLine();
  }

  @Override
  public void close(TaskAttemptContext task) throws IOException {
    lines.close();
  }
}
