package io.pigjson.internal.hadoop;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Shell;

/**
 * The local disk, with permissions set by a system call. Without its native library, Hadoop starts
 * a chmod process for each file and directory, which takes as long as writing 3 MB of records.
 */
final class LocalDisk extends RawLocalFileSystem {
  private static final String MODE = "unix:mode";
  private static final int SET_GROUP_ID = 1 << 10;

  private LocalDisk() {}

  /** A file system that creates the same files as {@code given} does. */
  static FileSystem orElse(FileSystem given) throws IOException {
    if (given.getClass() != LocalFileSystem.class || Shell.WINDOWS) {
      return given;
    }
    FileSystem disk = new LocalFileSystem(new LocalDisk());
    disk.initialize(given.getUri(), given.getConf());
    disk.setWorkingDirectory(given.getWorkingDirectory());
    return disk;
  }

  @Override
  @SuppressWarnings("deprecation") // a task's counters still read these statistics
  public void initialize(URI uri, Configuration conf) throws IOException {
    super.initialize(uri, conf);
    statistics = getStatistics(uri.getScheme(), RawLocalFileSystem.class);
  }

  @Override
  public void setPermission(Path path, FsPermission permission) throws IOException {
    File file = pathToFile(path);
    // As with chmod, a shared directory goes on passing its group to new files.
    int kept = (Integer) Files.getAttribute(file.toPath(), MODE) & SET_GROUP_ID;
    Files.setAttribute(file.toPath(), MODE, kept | permission.toShort());
  }
}
