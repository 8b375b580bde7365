package io.pigjson.internal.cli.input;

import static java.util.Collections.emptyList;

import io.pigjson.internal.block.TextSource;
import io.pigjson.internal.input.FileNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text as a file with no sidecars, so that a listing can give it partition values. */
public class LoneFile implements FileNode {
  private final TextSource text;

  public LoneFile(TextSource text) {
    this.text = text;
  }

  @Override
  public InputStream open() throws IOException {
    return text.open();
  }

  @Override
  public String path() {
    return text.path();
  }

  @Override
  public String name() {
    return path().substring(path().lastIndexOf('/') + 1);
  }

  @Override
  public long length() {
    return text.length();
  }

  @Override
  public boolean isDirectory() {
    return false;
  }

  /** The text has passed {@code -modifiedAfter} already. */
  @Override
  public long modified() {
    return Long.MAX_VALUE;
  }

  @Override
  public List<FileNode> list() {
    return emptyList();
  }

  @Override
  public @Nullable FileNode sibling(String name) {
    return null;
  }
}
