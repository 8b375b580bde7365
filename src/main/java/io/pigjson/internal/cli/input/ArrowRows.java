package io.pigjson.internal.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.emptyList;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.block.TextSource;
import io.pigjson.internal.read.Allocators;
import io.pigjson.internal.text.Words;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.apache.arrow.compression.CommonsCompressionFactory;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowReader;
import org.apache.arrow.vector.ipc.ArrowStreamReader;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.commons.io.IOUtils;

/** The rows of an Arrow IPC file or stream. */
final class ArrowRows implements Rows {
  /** The file format is this, the stream format, and then an index. */
  private static final byte[] FILE_MAGIC = "ARROW1\0\0".getBytes(UTF_8);

  private final String path;
  private final ArrowReader reader;
  private final VectorSchemaRoot root;

  private ArrowRows(String path, ArrowReader reader) throws IOException {
    this.path = path;
    this.reader = reader;
    try {
      root = reader.getVectorSchemaRoot();
    } catch (IOException | RuntimeException e) {
      reader.close();
      throw damaged(e);
    }
  }

  static Rows open(TextSource source) throws IOException {
    InputStream in = new BufferedInputStream(source.open());
    in.mark(FILE_MAGIC.length);
    byte[] start = new byte[FILE_MAGIC.length];
    IOUtils.read(in, start);
    boolean isFile = Arrays.equals(start, FILE_MAGIC);
    if (isFile && source.canSplit() && !Format.isCompressed(source.path())) {
      in.close();
      return new ArrowRows(
          source.path(),
          new ArrowFileReader(
              new SourceChannel(source), Allocators.root(), CommonsCompressionFactory.INSTANCE));
    } else if (!isFile && Words.getInt(start, 0) != -1) {
      in.close();
      throw new BadInputException(source.path() + " is not an Arrow IPC file or stream");
    } else if (!isFile) {
      in.reset();
    }
    return new ArrowRows(
        source.path(),
        new ArrowStreamReader(in, Allocators.root(), CommonsCompressionFactory.INSTANCE));
  }

  private BadInputException damaged(Exception cause) {
    return new BadInputException(path + " is cut short or damaged: " + cause.getMessage(), cause);
  }

  @Override
  public List<FieldVector> vectors() {
    return root.getFieldVectors();
  }

  @Override
  public List<Field> fields() {
    return root.getSchema().getFields();
  }

  @Override
  public DictionaryProvider dictionaries() {
    return reader;
  }

  @Override
  public boolean next() throws IOException {
    try {
      return reader.loadNextBatch();
    } catch (IOException | RuntimeException e) {
      throw damaged(e);
    }
  }

  @Override
  public int count() {
    return root.getRowCount();
  }

  @Override
  public long bytesRead() {
    return reader.bytesRead();
  }

  @Override
  public List<String> warnings() {
    return emptyList();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
