package io.pigjson.internal.block;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.Words;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.Locale;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * A file's first megabyte of text, as UTF-8. Every split reads it, so that all of them decide alike
 * on the encoding, the line ends, the layout and the keys.
 */
public final class Head {
  private static final int SIZE = 1 << 20;

  /** UTF-32LE's mark starts with UTF-16LE's, so it comes first. */
  private static final ByteOrderMark[] MARKS = {
    ByteOrderMark.UTF_8,
    ByteOrderMark.UTF_32LE,
    ByteOrderMark.UTF_32BE,
    ByteOrderMark.UTF_16LE,
    ByteOrderMark.UTF_16BE
  };

  private final Options options;
  private final Layout layout;
  private ByteBuilder text;
  private InputStream rest;
  private boolean converted;

  /** Reads the head from the start of a file whose stored size is {@code length}. */
  Head(InputStream file, long length, Options options) throws IOException {
    this.options = options;
    rest = file;
    text = read(rest, length);
    Charset charset = charset(text, options);
    if (!charset.equals(UTF_8)) {
      // Unlike a Charset, a new decoder reports bad input and does not replace it.
      InputStreamReader chars = new InputStreamReader(replay(text, rest), charset.newDecoder());
      rest = ReaderInputStream.builder().setReader(chars).setCharset(UTF_8).get();
      text = read(rest, length);
      converted = true;
    }
    if (endsLinesWithCr(text)) {
      rest = new CrAsLf(replay(text, rest));
      text = read(rest, length);
      converted = true;
    }
    String named = options.has(Option.RECORDS) ? "array" : options.get(Option.LAYOUT, "auto");
    layout =
        named.equals("auto")
            ? LayoutDetector.detect(text, text.size() < SIZE)
            : Layout.valueOf(named.toUpperCase(Locale.ROOT));
  }

  private static ByteBuilder read(InputStream in, long length) throws IOException {
    ByteBuilder text = new ByteBuilder();
    int step = (int) Math.min(length, SIZE - 1) + 1;
    while (text.size() < SIZE && BlockReader.readInto(text, in, step)) {
      step = Math.min(3 * text.size(), SIZE - text.size());
    }
    return text;
  }

  private static Charset charset(ByteBuilder text, Options options) {
    for (ByteOrderMark mark : MARKS) {
      int same = 0;
      while (same < mark.length() && (text.bytes()[same] & 0xFF) == mark.get(same)) {
        same++;
      }
      if (same == mark.length() && same <= text.size()) {
        return Charset.forName(mark.getCharsetName());
      }
    }
    return options.encoding();
  }

  /** One LF at the very end is what an editor adds to any file. */
  private static boolean endsLinesWithCr(ByteBuilder text) {
    int end = Math.max(text.size() - 2, 0);
    return Words.indexOf(text.bytes(), 0, end, '\n') == end
        && Words.indexOf(text.bytes(), 0, end, '\r') < end;
  }

  private static InputStream replay(ByteBuilder text, InputStream rest) {
    return new SequenceInputStream(new ByteArrayInputStream(text.bytes(), 0, text.size()), rest);
  }

  /** The whole file, from its start. */
  InputStream stream() {
    return replay(text, rest);
  }

  public Layout layout() {
    return layout;
  }

  /** Whether the head is the whole file. */
  public boolean isComplete() {
    return text.size() < SIZE;
  }

  /** Whether the whole file is a single line. */
  public boolean isOneLine() {
    return isComplete() && text.toString().trim().indexOf('\n') < 0;
  }

  int size() {
    return text.size();
  }

  /** Whether records can be found from any byte of the stored file. */
  public boolean allowsSplits() {
    return !converted && layout != Layout.ARRAY;
  }

  /** Hands the head's records to the sink until it pauses. The last may be cut, and discarded. */
  public void walk(RecordSink sink) {
    int end = text.size();
    Layout walked = layout;
    if (layout == Layout.LINES && isComplete()) {
      text.bytes()[end++] = '\n';
    } else if (layout == Layout.LINES) {
      int whole = BlockReader.afterLastLine(text, 0);
      walked = whole > 0 ? layout : Layout.MULTILINE;
      end = whole > 0 ? whole : end;
    }
    Block block = new Block(text);
    block.begin(end, 0, walked == Layout.LINES, isComplete());
    new RecordWalker(walked, options).walk(block, sink);
  }

  /** No JSON string holds a raw CR, so changing them all changes only line ends. */
  private static final class CrAsLf extends FilterInputStream {
    CrAsLf(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] bytes, int at, int count) throws IOException {
      int read = in.read(bytes, at, count);
      for (int i = at; i < at + read; i++) {
        bytes[i] = bytes[i] == '\r' ? (byte) '\n' : bytes[i];
      }
      return read;
    }
  }
}
