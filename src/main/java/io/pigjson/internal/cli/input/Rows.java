package io.pigjson.internal.cli.input;

import io.pigjson.internal.write.HeapVector;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.types.pojo.Field;

/**
 * Batches of rows, loaded in turn into the same vectors. Unlike an {@code ArrowReader} it needs no
 * Arrow {@code Schema}, a class that is slow to load.
 */
public interface Rows extends Closeable {
  /** The columns. They are empty before the first batch. */
  List<FieldVector> vectors();

  /** The columns' fields. Those of the vectors have lost the names of list elements. */
  List<Field> fields();

  DictionaryProvider dictionaries();

  /** Loads the next batch, or returns false at the end. */
  boolean next() throws IOException;

  /** The number of rows in the current batch. */
  int count();

  long bytesRead();

  /** What a user should know of the read. */
  List<String> warnings();

  /** A copy of the current batch that is cheap to read. */
  default List<HeapVector> copy() {
    return HeapVector.of(vectors(), dictionaries());
  }
}
