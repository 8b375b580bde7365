package io.pigjson.internal.cli.csv;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.text.Printable;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV text, each with its line. An empty cell is null unless it is quoted. */
public final class CsvRows implements Closeable {
  private final String path;
  private final CsvParser parser;
  private final List<@Nullable String> cells = new ArrayList<>();
  private long line;
  private long nextLine;

  /** Reads a text that starts on {@code firstLine} of its file. */
  public CsvRows(String path, Reader text, char delimiter, long firstLine) throws IOException {
    this.path = path;
    nextLine = firstLine;
    parser =
        new CsvFactory().enable(CsvParser.Feature.EMPTY_UNQUOTED_STRING_AS_NULL).createParser(text);
    parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(delimiter));
  }

  /** Moves to the next row that is not a blank line, or returns false at the end. */
  public boolean next() throws IOException {
    try {
      do {
        line = nextLine++;
        if (parser.nextToken() == null) {
          return false;
        }
        readCells();
      } while (cells.isEmpty() || (cells.size() == 1 && cells.get(0) == null));
      return true;
    } catch (JsonProcessingException e) {
      throw fault(
          "bad quoting in the row that starts here: "
              + Printable.escape(e.getOriginalMessage())
              + ". Check the -delimiter, and that a quote inside a quoted cell is doubled.");
    }
  }

  private void readCells() throws IOException {
    cells.clear();
    for (JsonToken token = parser.nextToken();
        token != JsonToken.END_ARRAY;
        token = parser.nextToken()) {
      String cell = token == JsonToken.VALUE_NULL ? null : parser.getText();
      cells.add(cell);
      for (int at = cell == null ? -1 : cell.indexOf('\n');
          cell != null && at >= 0;
          at = cell.indexOf('\n', at + 1)) {
        nextLine++;
      }
    }
  }

  /** The current row, in a list that the next one reuses. */
  public List<@Nullable String> cells() {
    return cells;
  }

  /** The line on which the current row starts. */
  long line() {
    return line;
  }

  /** A refusal of the current row. */
  BadInputException fault(String reason) {
    return new BadInputException(path + ", line " + line + ": " + reason);
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }
}
