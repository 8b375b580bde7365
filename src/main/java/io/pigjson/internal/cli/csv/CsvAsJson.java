package io.pigjson.internal.cli.csv;

import static java.util.Arrays.asList;

import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.JsonNumber;
import io.pigjson.internal.text.JsonOutput;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * CSV rows as JSON Lines, each on the line on which it starts in the CSV.
 *
 * <p>For reading, every cell is a JSON string, so text survives exactly and the schema's coercions
 * do the rest. For inference, cells that spell a JSON number or a boolean lose their quotes.
 */
public final class CsvAsJson extends InputStream {
  /** Starts the line of a row of the wrong width. It is not JSON, so -onError skip drops it. */
  public static final String RAGGED = "ragged CSV row: ";

  private static final List<String> NOT_FINITE = asList("NaN", "Infinity", "-Infinity");
  private static final int CHUNK = 64 << 10;

  private final CsvRows rows;
  private final CsvDialect dialect;
  private final boolean skipsErrors;
  private final boolean forInference;
  private final JsonOutput json = new JsonOutput();
  private final JsonNumber number = new JsonNumber();
  private final List<ByteBuilder> keys = new ArrayList<>();
  private @Nullable CsvHeader header;
  private long line = 1;
  private long rowCount;
  private int position;

  CsvAsJson(CsvRows rows, CsvDialect dialect, boolean skipsErrors, boolean forInference) {
    this.rows = rows;
    this.dialect = dialect;
    this.skipsErrors = skipsErrors;
    this.forInference = forInference;
  }

  @Override
  public int read() throws IOException {
    return hasMore() ? json.bytes()[position++] & 0xFF : -1;
  }

  @Override
  public int read(byte[] target, int at, int wanted) throws IOException {
    if (!hasMore()) {
      return -1;
    }
    int count = Math.min(wanted, json.size() - position);
    System.arraycopy(json.bytes(), position, target, at, count);
    position += count;
    return count;
  }

  private boolean hasMore() throws IOException {
    if (position == json.size()) {
      position = 0;
      json.setSize(0);
      while (json.size() < CHUNK && rowCount < dialect.rowLimit && rows.next()) {
        takeRow();
      }
      if (forInference && rowCount == 0 && header != null && json.size() < CHUNK) {
        // A header with no rows still names the columns.
        json.append('\n');
        writeRecord(Collections.nCopies(keys.size(), null));
      }
    }
    return position < json.size();
  }

  private void takeRow() throws IOException {
    if (header == null) {
      header = new CsvHeader(rows, dialect);
      header.names.forEach(name -> keys.add(JsonOutput.member(name)));
      return;
    }
    List<@Nullable String> cells = rows.cells();
    if (cells.size() == 1 && keys.size() > 1 && StringUtils.isBlank(cells.get(0))) {
      return;
    }
    for (; line < rows.line(); line++) {
      json.append('\n');
    }
    if (cells.size() == keys.size()) {
      writeRecord(cells);
    } else if (skipsErrors) {
      json.writeAscii(RAGGED);
      json.writeString(cells.toString());
    } else {
      throw rows.fault(header.mismatch(cells.size()));
    }
  }

  private void writeRecord(List<@Nullable String> cells) {
    int start = json.size();
    for (int i = 0; i < cells.size(); i++) {
      json.append(keys.get(i));
      String cell = cells.get(i);
      if (cell == null) {
        json.writeNull();
      } else if (forInference) {
        writeAsItLooks(cell);
      } else {
        json.writeString(cell);
      }
    }
    json.closeContainer(start, '{', '}');
    rowCount++;
  }

  private void writeAsItLooks(String cell) {
    if (cell.isEmpty()) {
      json.writeNull();
    } else if (cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false")) {
      json.writeBoolean(true);
    } else if (NOT_FINITE.contains(cell)) {
      json.writeAscii(cell);
    } else {
      int start = json.size();
      json.writeString(cell);
      if (number.scan(json.bytes(), start + 1) == json.size() - 1) {
        json.setSize(start);
        json.writeAscii(cell);
      }
    }
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
