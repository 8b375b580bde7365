package io.pigjson.internal.cli.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Paths;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options.Rename;
import org.apache.hadoop.fs.Path;

/** A file on a Hadoop file system, written under a hidden name and then renamed. */
final class HadoopDestination implements Destination {
  private final FileSystem fs;
  private final Path target;
  private final Path draft;
  private final boolean overwrite;

  private HadoopDestination(Path target, boolean overwrite) throws IOException {
    this.target = target;
    this.overwrite = overwrite;
    fs = target.getFileSystem(new Configuration());
    draft = new Path(target.getParent(), Destination.draftName(target.getName()));
    if (fs.exists(target) && (!overwrite || fs.getFileStatus(target).isDirectory())) {
      throw Destination.exists(target, fs.getFileStatus(target).isDirectory());
    }
  }

  static Destination open(String uri, boolean overwrite) throws IOException {
    Path path = new Path(uri);
    // Hadoop's own local file system would leave a checksum file, and rename in two steps.
    return "file".equals(path.toUri().getScheme())
        ? new LocalDestination(Paths.get(path.toUri().getPath()), overwrite)
        : new HadoopDestination(path, overwrite);
  }

  @Override
  public OutputStream create() throws IOException {
    OutputStream out = fs.create(draft, false);
    fs.deleteOnExit(draft);
    return out;
  }

  @Override
  public void commit() throws IOException {
    FileContext.getFileContext(fs.getUri(), fs.getConf())
        .rename(draft, target, overwrite ? Rename.OVERWRITE : Rename.NONE);
  }

  @Override
  public void close() throws IOException {
    fs.delete(draft, false);
  }
}
