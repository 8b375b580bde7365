package io.pigjson.internal.cli.watch;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.block.BlockReader;
import io.pigjson.internal.block.Layout;
import io.pigjson.internal.block.TextSource;
import io.pigjson.internal.cli.input.Format;
import io.pigjson.internal.input.FileNode;
import io.pigjson.internal.input.Part;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.NullOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * One watched file, and the rows that it had when it was last read.
 *
 * <p>A file of JSON Lines that has grown, and still has the bytes that it used to end with, is
 * taken to have been appended to, and only its new lines are read. That could miss an edit further
 * up, so an audit later compares a checksum of all that was read.
 */
final class FollowedFile {
  private static final int TAIL_BYTES = 64 << 10;

  /** An audit also sees an edit that kept both the size and a coarse modification time. */
  private static final long AUDIT_DELAY_NANOS = 1_000_000_000;

  /** Puts audits a second further apart for each 50 MB, so that they take a fixed share of time. */
  private static final long AUDIT_NANOS_PER_BYTE = 20;

  private final RowParser parser;
  private final Changes changes;
  private final CRC32 checksum = new CRC32();
  private List<Row> rows = new ArrayList<>();
  private long length = -1;
  private long modified;
  private boolean isJsonLines;

  /** The bytes of JSON Lines that have been read, and the last of them. */
  private long consumed;

  private byte[] tail = {};
  private boolean audited = true;
  private long auditAt;
  private @Nullable IOException failure;

  FollowedFile(RowParser parser, Changes changes) {
    this.parser = parser;
    this.changes = changes;
  }

  /** Whether the file has changed other than by growing. */
  boolean looksRewritten(FileNode file) {
    return hasChanged(file) && file.length() <= length;
  }

  private boolean hasChanged(FileNode file) {
    return file.length() != length || file.modified() != modified;
  }

  /** Why the last read failed, or null if it did not. */
  @Nullable IOException failure() {
    return failure;
  }

  /** Whether a failure may be no more than a document that is still being written. */
  boolean mayBeUnfinished() {
    return !isJsonLines;
  }

  /** Brings the next audit forward to the next update. */
  void distrust(long now) {
    audited = false;
    auditAt = now;
  }

  /**
   * Reports what has changed. On a failure the old rows stand. Returns whether it had changed.
   *
   * @param now the time, as {@link System#nanoTime} gives it
   */
  boolean update(Part part, long now) {
    FileNode file = (FileNode) part.source();
    boolean changed = hasChanged(file);
    boolean audit = !audited && now - auditAt >= 0;
    if (!changed && !audit) {
      return false;
    }
    try {
      if (!startsAsBefore(file, audit) || !readAppended(part)) {
        readAll(part);
      }
      failure = null;
    } catch (IOException e) {
      failure = e;
    }
    if (changed && (audited || audit)) {
      auditAt = now + AUDIT_DELAY_NANOS + file.length() * AUDIT_NANOS_PER_BYTE;
    }
    audited = !changed;
    length = file.length();
    modified = file.modified();
    return changed;
  }

  private boolean startsAsBefore(TextSource file, boolean audit) throws IOException {
    if (failure != null || !isJsonLines || consumed == 0 || file.length() < consumed) {
      return false;
    } else if (!audit && file.length() > length) {
      return Arrays.equals(tail, new Prefix(file, consumed).tail(TAIL_BYTES));
    }
    CRC32 now = new CRC32();
    addTo(now, new Prefix(file, consumed), 0);
    return now.getValue() == checksum.getValue();
  }

  private static void addTo(CRC32 sum, Prefix text, long from) throws IOException {
    try (InputStream in = new CheckedInputStream(text.from(from), sum)) {
      IOUtils.copy(in, NullOutputStream.INSTANCE, TAIL_BYTES);
    }
  }

  /**
   * Returns false if the new bytes do not start new lines, or are bad: a whole read knows line
   * numbers.
   */
  private boolean readAppended(Part part) throws IOException {
    Prefix text = wholeLines(part.source(), true);
    boolean atLineStart = tail[tail.length - 1] == '\n';
    if (text.length() <= consumed) {
      return text.length() == consumed;
    } else if (!atLineStart && !isLineBreak(new Prefix(text, consumed + 1).tail(1))) {
      return false;
    }
    // A range owns each line whose preceding LF lies in it.
    long start = atLineStart ? consumed - 1 : consumed;
    consume(text);
    try {
      List<Row> added = parser.parse(range(part, text, start), true);
      rows.addAll(added);
      changes.add(added, 1);
      return true;
    } catch (BadInputException e) {
      return false;
    }
  }

  private static boolean isLineBreak(byte[] bytes) {
    return ArrayUtils.contains(bytes, (byte) '\n') || ArrayUtils.contains(bytes, (byte) '\r');
  }

  private void readAll(Part part) throws IOException {
    TextSource file = part.source();
    boolean compressed = Format.isCompressed(file.path());
    boolean csv = parser.isCsv(file);
    isJsonLines = false;
    if (!compressed && !csv) {
      try (BlockReader blocks = part.open(parser.options, TAIL_BYTES)) {
        isJsonLines = blocks.head().layout() == Layout.LINES && blocks.head().allowsSplits();
      }
    }
    Part read = part;
    if (isJsonLines || (csv && !compressed)) {
      Prefix text = wholeLines(file, isJsonLines);
      checksum.reset();
      consumed = 0;
      consume(text);
      read = range(part, text, 0);
    }
    List<Row> now = parser.parse(read, false);
    retract();
    rows = now;
    changes.add(now, 1);
  }

  /** Comes before parsing, so that an edit in between shows as a wrong checksum. */
  private void consume(Prefix text) throws IOException {
    addTo(checksum, text, consumed);
    consumed = text.length();
    tail = text.tail(TAIL_BYTES);
  }

  private static Part range(Part whole, Prefix text, long start) {
    return new Part(text, start, text.length(), whole.partitions(), whole.storedOptions());
  }

  /** The file less a half-written last line. A whole JSON record needs no line break after it. */
  private static Prefix wholeLines(TextSource file, boolean isJson) throws IOException {
    Prefix all = new Prefix(file, file.length());
    for (long count = TAIL_BYTES; ; count *= 4) {
      byte[] end = all.tail(count);
      int lastLine = ArrayUtils.lastIndexOf(end, (byte) '\n') + 1;
      if (lastLine > 0 || count >= file.length()) {
        byte[] line = Arrays.copyOfRange(end, lastLine, end.length);
        return isJson && Row.isWhole(line) ? all : new Prefix(file, file.length() - line.length);
      }
    }
  }

  /** Reports all its rows as gone. */
  void retract() {
    changes.add(rows, -1);
  }

  boolean hasKey(String key) {
    return rows.stream().anyMatch(row -> key.equals(row.key));
  }
}
