package io.pigjson.internal.cli.csv;

import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.JsonCursor;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.Writer;
import java.util.regex.Pattern;

/** Writes CSV rows, and keeps a spreadsheet from running their text as formulas. */
public final class CsvOutput implements Closeable, Flushable {
  private static final String FORMULA_STARTS = "=+-@\t\r";
  private static final Pattern SIGNED_NUMBER =
      Pattern.compile("[+-](\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?");

  private final CsvGenerator csv;
  private final boolean raw;
  private final JsonCursor json = new JsonCursor();
  private long formulas;

  /** Creates an output; a {@code raw} one leaves formulas as they are. */
  public CsvOutput(Writer out, char delimiter, boolean raw) throws IOException {
    this.raw = raw;
    csv =
        new CsvFactory().enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING).createGenerator(out);

    csv.setSchema(CsvSchema.emptySchema().withColumnSeparator(delimiter));
  }

  /** The warning for this many guarded cells. */
  public static String formulaWarning(long count) {
    return count
        + " cell(s) got a leading ' so that a spreadsheet does not run them as formulas. -rawCsv turns this off.";
  }

  public void beginRow() throws IOException {
    csv.writeStartArray();
  }

  public void writeNull() throws IOException {
    // Jackson's own writeNull leaves the cell out of a row that is an array.
    csv.writeRawValue("");
  }

  public void writeText(String text) throws IOException {
    String cell = cellOf(text);
    formulas += cell.length() - text.length();
    if (cell.isEmpty()) {
      // Under the strict check Jackson would leave it bare, like a null.
      csv.writeRawValue("\"\"");
    } else {
      csv.writeString(cell);
    }
  }

  /** The cell that holds a text. */
  public String cellOf(String text) {
    boolean runs =
        !raw
            && !text.isEmpty()
            && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0
            && !SIGNED_NUMBER.matcher(text).matches();
    return runs ? "'" + text : text;
  }

  /** Writes a JSON value: a string's content, nothing for null, and any other as it is spelled. */
  public void writeJson(ByteBuilder value) throws IOException {
    json.reset(value);
    if (json.byteAt(0) == '"') {
      writeText(json.string(0));
    } else if (json.isNull(0)) {
      writeNull();
    } else {
      csv.writeString(value.toString());
    }
  }

  public void endRow() throws IOException {
    csv.writeEndArray();
  }

  /** How many cells have been guarded. */
  public long formulas() {
    return formulas;
  }

  @Override
  public void flush() throws IOException {
    csv.flush();
  }

  @Override
  public void close() throws IOException {
    csv.close();
  }
}
