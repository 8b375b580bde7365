package io.pigjson.internal.input;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.block.RangeStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Path}, read without Hadoop. Of the codecs it knows gzip and bzip2. */
public final class LocalFile implements FileNode {
  private final Path file;
  private final BasicFileAttributes attributes;

  private LocalFile(Path file, BasicFileAttributes attributes) {
    this.file = file;
    this.attributes = attributes;
  }

  public static LocalFile of(Path file) throws IOException {
    try {
      return new LocalFile(file, Files.readAttributes(file, BasicFileAttributes.class));
    } catch (NoSuchFileException e) {
      throw new BadInputException(file + " does not exist", e);
    }
  }

  @Override
  public String path() {
    return file.toString();
  }

  @Override
  public String name() {
    return String.valueOf(file.getFileName());
  }

  @Override
  public long length() {
    return attributes.size();
  }

  @Override
  public long modified() {
    return attributes.lastModifiedTime().toMillis();
  }

  @Override
  public boolean isDirectory() {
    return attributes.isDirectory();
  }

  /** Whether it is a pipe or a device, which can be read only once. */
  public boolean isStream() {
    return attributes.isOther();
  }

  @Override
  public List<FileNode> list() throws IOException {
    List<FileNode> children = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(file)) {
      for (Path entry : entries) {
        children.add(of(entry));
      }
    }
    return children;
  }

  @Override
  public @Nullable FileNode sibling(String name) throws IOException {
    Path sibling = file.resolveSibling(name);
    return Files.exists(sibling) ? of(sibling) : null;
  }

  @Override
  public InputStream open() throws IOException {
    InputStream in = Files.newInputStream(file);
    try {
      if (canSplit() || length() == 0) {
        return in;
      }
      return name().endsWith(".gz") ? Decompressors.gzip(in) : Decompressors.bzip2(in);
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  @Override
  public boolean canSplit() {
    return !name().endsWith(".gz") && !name().endsWith(".bz2");
  }

  @Override
  public RangeStream openRange(long start, long end) throws IOException {
    return RangeStream.plain(
        Channels.newInputStream(Files.newByteChannel(file).position(start)), end - start);
  }
}
