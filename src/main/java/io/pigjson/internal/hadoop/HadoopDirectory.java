package io.pigjson.internal.hadoop;

import io.pigjson.internal.read.RejectsWriter;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** A directory for rejects on a Hadoop file system. */
public final class HadoopDirectory implements RejectsWriter.Directory {
  private final FileSystem fs;
  private final Path path;

  public HadoopDirectory(Path path, Configuration conf) throws IOException {
    this.fs = path.getFileSystem(conf);
    this.path = path;
  }

  @Override
  public OutputStream create(String name) throws IOException {
    return fs.create(new Path(path, name));
  }

  @Override
  public boolean rename(String from, String to) throws IOException {
    Path target = new Path(path, to);
    // HDFS refuses to replace a file, but the local file system does not.
    if (!fs.exists(target) && !fs.rename(new Path(path, from), target) && !fs.exists(target)) {
      throw new IOException("Cannot rename " + from + " to " + target);
    }
    return !fs.exists(new Path(path, from));
  }

  @Override
  public void delete(String name) throws IOException {
    fs.delete(new Path(path, name), false);
  }
}
