package io.pigjson.internal.input;

import io.pigjson.internal.block.TextSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** A file or a directory, on the local file system or on one of Hadoop's. */
public interface FileNode extends TextSource {
  /** The last step of its path. */
  String name();

  boolean isDirectory();

  /** When it was last changed, in epoch milliseconds. */
  long modified();

  /** All that a directory holds, hidden files too, in any order. */
  List<FileNode> list() throws IOException;

  /** What has this name in the same directory, as it is now; null if nothing does. */
  @Nullable FileNode sibling(String name) throws IOException;

  /** The text of a small file, such as a schema: UTF-8, or what a byte-order mark says. */
  default String readText() throws IOException {
    try (InputStream raw = open();
        BOMInputStream in =
            BOMInputStream.builder()
                .setInputStream(raw)
                .setByteOrderMarks(
                    ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
      Reader text =
          new InputStreamReader(
              in,
              (in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : StandardCharsets.UTF_8)
                  .newDecoder());
      return IOUtils.toString(text);
    }
  }
}
