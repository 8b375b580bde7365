package io.pigjson.internal.hadoop;

import io.pigjson.internal.encode.LineWriter;
import io.pigjson.internal.input.StoredOptions;
import io.pigjson.internal.options.Options;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** Creates the files of a job's output: a task's part file, and sidecars. */
public final class OutputFiles {
  /** Hadoop's default of 4 KB costs a system call for each few records. */
  private static final int BUFFER_SIZE = 128 << 10;

  private OutputFiles() {}

  /** Opens a task's part file, compressed if the output's suffix or a property says so. */
  public static LineWriter openPart(FileOutputFormat<?, ?> format, TaskAttemptContext task)
      throws IOException {
    CompressionCodec codec = codec(task);
    Path path = format.getDefaultWorkFile(task, codec == null ? "" : codec.getDefaultExtension());
    OutputStream file =
        LocalDisk.orElse(path.getFileSystem(task.getConfiguration()))
            .create(path, false, BUFFER_SIZE);
    return new LineWriter(codec == null ? file : codec.createOutputStream(file));
  }

  /** Decided here and not in the job's configuration, which the stores of a script share. */
  private static @Nullable CompressionCodec codec(TaskAttemptContext task) {
    Configuration conf = task.getConfiguration();
    CompressionCodec bySuffix = new Codecs(conf).of(FileOutputFormat.getOutputPath(task));
    if (bySuffix != null) {
      return bySuffix;
    } else if (conf.getBoolean("output.compression.enabled", false)) {
      return ReflectionUtils.newInstance(
          conf.getClass("output.compression.codec", GzipCodec.class, CompressionCodec.class), conf);
    }
    return FileOutputFormat.getCompressOutput(task)
        ? ReflectionUtils.newInstance(
            FileOutputFormat.getOutputCompressorClass(task, GzipCodec.class), conf)
        : null;
  }

  /** Writes the options that are needed to read a directory, if there are any. */
  public static void writeReadOptions(Path directory, Options options, Configuration conf)
      throws IOException {
    if (!options.equals(Options.NONE)) {
      writeSidecar(new Path(directory, StoredOptions.NAME), StoredOptions.format(options), conf);
    }
  }

  /** Writes a small file unless it is there: Pig may commit a job twice. */
  public static void writeSidecar(Path path, String text, Configuration conf) throws IOException {
    FileSystem fs = LocalDisk.orElse(path.getFileSystem(conf));
    if (!fs.exists(path)) {
      try (OutputStream out = fs.create(path)) {
        out.write(text.getBytes(StandardCharsets.UTF_8));
      }
    }
  }
}
