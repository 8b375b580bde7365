package io.pigjson.internal.block;

import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.Words;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;

/** Reads the records that a range of one file owns, block by block. */
public final class BlockReader implements Closeable {
  /** How much of an oversized record is kept to be shown. */
  private static final int SHOWN = 1024;

  private final String path;
  private final Head head;
  private final RecordWalker walker;
  private final int blockSize;
  private final int maxRecordSize;
  private final long start;
  private final ByteBuilder carry = new ByteBuilder();
  private InputStream in;
  private boolean keepsPositions = true;
  private boolean begun;
  private boolean ended;
  private boolean insideOversizedLine;

  /** Where the next block starts in the file's text. */
  private long offset;

  private BlockReader(TextSource source, Head head, long start, Options options, int blockSize) {
    this.path = source.path();
    this.head = head;
    this.start = start;
    this.blockSize = head.isComplete() ? Math.min(blockSize, head.size() + 1) : blockSize;
    walker = new RecordWalker(head.layout(), options);
    maxRecordSize = options.maxRecordSize();
    in = head.stream();
  }

  /**
   * Opens the stored range {@code [start, end)}. Where the head shows that a file cannot be split,
   * the range that starts at 0 owns all of it.
   */
  public static BlockReader open(
      TextSource source, long start, long end, Options options, int blockSize) throws IOException {
    InputStream file = null;
    try {
      file = source.open();
      Head head = new Head(file, source.length(), options);
      BlockReader reader = new BlockReader(source, head, start, options, blockSize);
      boolean splits = source.canSplit() && head.allowsSplits();
      if (start > 0 || (splits && end < source.length())) {
        file.close();
        reader.in = new ByteArrayInputStream(new byte[0]);
        if (splits) {
          RangeStream range = source.openRange(start, end);
          file = range;
          reader.narrowTo(range);
        }
      }
      file = null;
      return reader;
    } catch (IOException e) {
      throw unreadable(source.path(), e);
    } finally {
      if (file != null) {
        file.close();
      }
    }
  }

  private void narrowTo(RangeStream range) throws IOException {
    SplitStream split = new SplitStream(range, head.layout() == Layout.LINES);
    in = split;
    if (start > 0) {
      keepsPositions = range.keepsPositions();
      offset = (keepsPositions ? start : 0) + split.skipToFirstRecord();
    }
  }

  public Head head() {
    return head;
  }

  public RecordWalker walker() {
    return walker;
  }

  /** A place for a message. A later split cannot know its line numbers. */
  public String describe(long line, long textOffset) {
    if (start == 0) {
      return path + ", line " + line;
    }
    return path
        + ", byte offset "
        + textOffset
        + (keepsPositions ? "" : " of the text that is compressed from byte " + start + " on");
  }

  /**
   * Fills an exhausted block, or returns false at the end. Unless the layout is JSON Lines, it must
   * be the same block each time.
   */
  public boolean fill(Block block) throws IOException {
    try {
      return head.layout() == Layout.LINES ? fillWithLines(block) : fillWithValues(block);
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  private boolean fillWithLines(Block block) throws IOException {
    ByteBuilder text = block.text;
    if (insideOversizedLine) {
      skipRestOfLine(text);
    }
    text.setSize(0);
    text.append(carry.bytes(), 0, carry.size());
    int end = 0;
    for (int searched = 0; end == 0 && !ended; searched = text.size()) {
      if (searched - RecordWalker.LINE_SLACK > maxRecordSize) {
        return beginOversizedLine(block);
      }
      readMore(text);
      end = afterLastLine(text, searched);
    }
    if (ended && text.size() > 0) {
      if (text.bytes()[text.size() - 1] != '\n') {
        text.append('\n');
      }
      end = text.size();
    }
    carry.setSize(0);
    carry.append(text.bytes(), end, text.size());
    block.begin(end, offset, true, ended);
    offset += end;
    block.exhausted = end == 0;
    return end > 0;
  }

  private boolean beginOversizedLine(Block block) {
    long lineStart = offset;
    offset += block.text.size();
    block.text.setSize(Math.min(block.text.size(), SHOWN));
    block.text.append('\n');
    block.begin(block.text.size(), lineStart, true, false);
    block.oversized = true;
    insideOversizedLine = true;
    return true;
  }

  private void skipRestOfLine(ByteBuilder scratch) throws IOException {
    carry.setSize(0);
    while (insideOversizedLine && !ended) {
      scratch.setSize(0);
      readMore(scratch);
      int lineFeed = Words.indexOf(scratch.bytes(), 0, scratch.size(), '\n');
      insideOversizedLine = lineFeed == scratch.size();
      int next = insideOversizedLine ? lineFeed : lineFeed + 1;
      carry.append(scratch.bytes(), next, scratch.size());
      offset += next;
    }
  }

  private boolean fillWithValues(Block block) throws IOException {
    if (ended) {
      return false;
    }
    ByteBuilder text = block.text;
    int kept = begun ? block.end - block.position : 0;
    if (begun) {
      System.arraycopy(text.bytes(), block.position, text.bytes(), 0, kept);
      offset += block.position;
    }
    begun = true;
    // What is kept may include the comma and the indentation before the record.
    boolean oversized = kept - SHOWN > maxRecordSize;
    text.setSize(kept);
    if (!oversized) {
      readMore(text);
    }
    block.begin(text.size(), offset, false, ended);
    block.oversized = oversized;
    return true;
  }

  /** Reads up to a block. For a long record it doubles the text, to keep the work linear. */
  private void readMore(ByteBuilder text) throws IOException {
    int size = text.size();
    int room = (int) Math.min(size, maxRecordSize + 2L * SHOWN - size);
    ended = !readInto(text, in, Math.max(Math.max(blockSize - size, room), 1));
  }

  /** Appends {@code count} bytes, or returns false if the stream ends first. */
  static boolean readInto(ByteBuilder text, InputStream in, int count) throws IOException {
    byte[] bytes = text.reserve(count);
    for (int full = text.size() + count; text.size() < full; ) {
      int read = in.read(bytes, text.size(), full - text.size());
      if (read < 0) {
        return false;
      }
      text.setSize(text.size() + read);
    }
    return true;
  }

  /** The position after the last LF that is at or past {@code from}, or 0. */
  static int afterLastLine(ByteBuilder text, int from) {
    byte[] bytes = text.bytes();
    for (int p = text.size(); p > from; p--) {
      if (bytes[p - 1] == '\n') {
        return p;
      }
    }
    return 0;
  }

  private static IOException unreadable(String path, IOException e) {
    if (e instanceof BadInputException) {
      return e;
    }
    String cause =
        e instanceof CharacterCodingException
            ? "it is not in the encoding that its byte-order mark or -encoding names"
            : e instanceof EOFException
                ? "the compressed stream is cut short (" + e.getMessage() + ")"
                : e.toString();
    return new BadInputException(path + " cannot be read: " + cause, e);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
