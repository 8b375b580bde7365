package io.pigjson.internal.cli.parquet;

import io.pigjson.internal.cli.input.Rows;
import io.pigjson.internal.cli.output.RowWriter;
import io.pigjson.internal.write.HeapVector;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** Writes a Parquet file, one row group in memory at a time. */
public final class ParquetRowWriter implements RowWriter {
  /** Parquet's usual size, or less where the heap is small. */
  private static final long ROW_GROUP_BYTES =
      Math.min(128 << 20, Runtime.getRuntime().maxMemory() / 8);

  private final Rows rows;
  private final MessageType schema;
  private final ParquetProperties properties =
      ParquetProperties.builder().withValuesWriterFactory(new TextDictionary.Factory()).build();
  private final CompressionCodecFactory codecs;
  private final CompressionCodecName codec;
  private final ParquetFileWriter file;
  private @Nullable RowGroup group;

  /** Starts a file. {@code codec} is snappy, gzip, zstd or none. */
  public ParquetRowWriter(Rows rows, OutputStream out, String codec) throws IOException {
    this.rows = rows;
    this.codec = CompressionCodecName.fromConf(codec.equals("none") ? null : codec);
    schema = ParquetSchema.of(rows.copy());
    codecs = new CodecFactory(new Configuration(false), properties.getPageSizeThreshold());
    file =
        new ParquetFileWriter(
            new StreamFile(out),
            schema,
            ParquetFileWriter.Mode.CREATE,
            ROW_GROUP_BYTES,
            0,
            null,
            properties);
    file.start();
  }

  @Override
  public void write() throws IOException {
    if (rows.count() == 0) {
      return;
    } else if (group == null) {
      group = new RowGroup();
    }
    group.add(rows.copy(), rows.count());
    if (group.columns.getBufferedSize() >= ROW_GROUP_BYTES) {
      group.flush();
      group = null;
    }
  }

  @Override
  public void finish() throws IOException {
    if (group != null) {
      group.flush();
    }
    file.end(Collections.emptyMap());
    codecs.release();
  }

  private final class RowGroup {
    private final ColumnChunkPageWriteStore pages =
        new ColumnChunkPageWriteStore(
            codecs.getCompressor(codec),
            schema,
            properties.getAllocator(),
            properties.getColumnIndexTruncateLength());
    private final ColumnWriteStore columns = properties.newColumnWriteStore(schema, pages);
    private final List<ColumnWriter> leaves =
        schema.getColumns().stream().map(columns::getColumnWriter).collect(Collectors.toList());
    private long rowCount;

    void add(List<HeapVector> vectors, int count) {
      Shredders shredders = new Shredders(leaves);
      Shredders.Shredder record =
          Shredders.all(
              vectors.stream().map(shredders::forColumn).toArray(Shredders.Shredder[]::new));
      for (int row = 0; row < count; row++) {
        record.write(row, 0);
        columns.endRecord();
      }
      rowCount += count;
    }

    void flush() throws IOException {
      file.startBlock(rowCount);
      columns.flush();
      pages.flushToFileWriter(file);
      file.endBlock();
      columns.close();
      pages.close();
    }
  }
}
