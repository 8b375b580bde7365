package io.pigjson.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Text files on a Hadoop file system. */
public final class Lines {
  private Lines() {}

  /** Writes a file; on HDFS, in blocks of the given size, a multiple of 512. */
  public static void write(FileSystem fs, Path file, List<String> lines, int blockSize)
      throws IOException {
    try (OutputStream out = fs.create(file, true, 4096, (short) 1, blockSize)) {
      IOUtils.writeLines(lines, "\n", out, UTF_8);
    }
  }

  /** The lines of all files below a directory that a LOAD would see, sorted. */
  public static List<String> read(FileSystem fs, Path directory) throws IOException {
    List<String> lines = new ArrayList<>();
    for (FileStatus file : fs.listStatus(directory, path -> !path.getName().matches("[_.].*"))) {
      if (file.isDirectory()) {
        lines.addAll(read(fs, file.getPath()));
      } else {
        try (InputStream in = fs.open(file.getPath())) {
          lines.addAll(IOUtils.readLines(in, UTF_8));
        }
      }
    }
    Collections.sort(lines);
    return lines;
  }
}
