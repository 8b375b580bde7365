package io.pigjson.internal.hadoop;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.block.RangeStream;
import io.pigjson.internal.input.Bzip2Range;
import io.pigjson.internal.input.FileNode;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.jspecify.annotations.Nullable;

/** A file or a directory on a Hadoop file system. */
public final class HadoopFile implements FileNode {
  private final FileSystem fs;
  private final FileStatus status;
  private final Codecs codecs;

  HadoopFile(FileSystem fs, FileStatus status, Codecs codecs) {
    this.fs = fs;
    this.status = status;
    this.codecs = codecs;
  }

  public static HadoopFile of(Path path, Configuration conf) throws IOException {
    FileSystem fs = path.getFileSystem(conf);
    try {
      return new HadoopFile(fs, fs.getFileStatus(path), new Codecs(conf));
    } catch (FileNotFoundException e) {
      throw new BadInputException(fs.makeQualified(path) + " does not exist", e);
    }
  }

  FileStatus status() {
    return status;
  }

  @Override
  public String path() {
    return status.getPath().toString();
  }

  @Override
  public String name() {
    return status.getPath().getName();
  }

  @Override
  public long length() {
    return status.getLen();
  }

  @Override
  public long modified() {
    return status.getModificationTime();
  }

  @Override
  public boolean isDirectory() {
    return status.isDirectory();
  }

  @Override
  public List<FileNode> list() throws IOException {
    List<FileNode> children = new ArrayList<>();
    if ("hdfs".equals(fs.getUri().getScheme())) {
      // One call brings the block locations too. On local disks it would run ls for each file.
      RemoteIterator<LocatedFileStatus> entries = fs.listLocatedStatus(status.getPath());
      while (entries.hasNext()) {
        children.add(new HadoopFile(fs, entries.next(), codecs));
      }
    } else {
      for (FileStatus entry : fs.listStatus(status.getPath())) {
        children.add(new HadoopFile(fs, entry, codecs));
      }
    }
    return children;
  }

  @Override
  public @Nullable FileNode sibling(String name) throws IOException {
    Path parent = status.getPath().getParent();
    try {
      return parent == null
          ? null
          : new HadoopFile(fs, fs.getFileStatus(new Path(parent, name)), codecs);
    } catch (FileNotFoundException absent) {
      return null;
    }
  }

  /** Whether it still has the size and the time that it had when it was listed. */
  boolean isUnchanged() {
    try {
      FileStatus now = fs.getFileStatus(status.getPath());
      // An object store may have no time for a directory, and then nothing can be told.
      return now.getLen() == length() && now.getModificationTime() == modified() && modified() > 0;
    } catch (IOException gone) {
      return false;
    }
  }

  BlockLocation[] blocks() throws IOException {
    return status instanceof LocatedFileStatus
        ? ((LocatedFileStatus) status).getBlockLocations()
        : fs.getFileBlockLocations(status, 0, length());
  }

  @Override
  public InputStream open() throws IOException {
    CompressionCodec codec = codecs.of(status.getPath());
    FSDataInputStream file = fs.open(status.getPath());
    try {
      return codec == null || length() == 0 ? file : Codecs.decompress(codec, file);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeStream(file);
      throw e;
    }
  }

  @Override
  public boolean canSplit() {
    CompressionCodec codec = codecs.of(status.getPath());
    return codec == null || codec instanceof BZip2Codec;
  }

  @Override
  public RangeStream openRange(long start, long end) throws IOException {
    CompressionCodec codec = codecs.of(status.getPath());
    FSDataInputStream file = fs.open(status.getPath());
    try {
      file.seek(start);
      return codec == null
          ? RangeStream.plain(file, end - start)
          : new Bzip2Range(file, start, end);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeStream(file);
      throw e;
    }
  }
}
