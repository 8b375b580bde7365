package io.pigjson.internal.write;

import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.MalformedJsonException;

/** Checks JSON texts, and copies them without the white space between their tokens. */
final class CompactJson {
  private final ByteBuilder text = new ByteBuilder();
  private final JsonCursor json = new JsonCursor();

  /** Appends the one value in {@code [from, to)}, or throws {@link MalformedJsonException}. */
  void copy(byte[] source, int from, int to, ByteBuilder out) {
    text.setSize(0);
    text.append(source, from, to);
    json.reset(text);
    int start = json.skipSpace(0);
    int end = json.skipValue(start, 0);
    if (json.skipSpace(end) < text.size()) {
      throw new MalformedJsonException(end, "the end of the text");
    }
    byte[] bytes = text.bytes();
    int run = start;
    for (int p = start; p < end; ) {
      if (bytes[p] <= ' ') {
        out.append(bytes, run, p);
        run = json.skipSpace(p);
        p = run;
      } else {
        p = bytes[p] == '"' ? json.skipString(p) : p + 1;
      }
    }
    out.append(bytes, run, end);
  }
}
