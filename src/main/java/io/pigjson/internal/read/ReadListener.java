package io.pigjson.internal.read;

import io.pigjson.internal.decode.Problem;
import io.pigjson.internal.input.Part;
import java.io.IOException;
import java.util.function.Supplier;

/** Hears what a read passes over. It is called in input order, on the thread that reads. */
public interface ReadListener {
  ReadListener NONE = new ReadListener() {};

  /**
   * {@code -onError skip} has dropped a record or nulled a value.
   *
   * @param place the file, and the line or the byte offset; to be asked during this call
   */
  default void skipped(Part part, Problem problem, Supplier<String> place) throws IOException {}

  /** A part has been read, to its end if {@code complete}. */
  default void partEnded(Part part, boolean complete) throws IOException {}
}
