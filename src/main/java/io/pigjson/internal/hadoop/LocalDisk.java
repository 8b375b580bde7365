package io.pigjson.internal.hadoop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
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
  public void setPermission(Path path, FsPermission permission) throws IOException {
    Files.setPosixFilePermissions(
        pathToFile(path).toPath(), PosixFilePermissions.fromString(permission.toString()));
  }
}
