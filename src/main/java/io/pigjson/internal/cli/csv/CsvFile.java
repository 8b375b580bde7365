package io.pigjson.internal.cli.csv;

import static java.util.Arrays.asList;

import io.pigjson.internal.block.TextSource;
import io.pigjson.internal.cli.input.LoneFile;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** A CSV file or stream that looks like a file of JSON Lines. */
public final class CsvFile extends LoneFile {
  private final CsvDialect dialect;
  private final Options options;
  private final boolean forInference;

  public CsvFile(TextSource csv, CsvDialect dialect, Options options, boolean forInference) {
    super(csv);
    this.dialect = dialect;
    this.options = options;
    this.forInference = forInference;
  }

  /** The options under which the core reads such a file. */
  public static Options optionsForCore(Options given) {
    for (Option option : asList(Option.LAYOUT, Option.RECORDS)) {
      if (given.has(option)) {
        throw new IllegalArgumentException(
            option.spelling() + " is for JSON, and the input is CSV");
      }
    }
    return given.without(Option.ENCODING).with(Option.LAYOUT, "lines");
  }

  @Override
  public InputStream open() throws IOException {
    BOMInputStream bytes =
        BOMInputStream.builder()
            .setInputStream(super.open())
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    try {
      Charset charset =
          bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : options.encoding();
      BufferedReader text = new BufferedReader(new InputStreamReader(bytes, charset.newDecoder()));
      int skipped = 0;
      while (skipped < dialect.skipLines && text.readLine() != null) {
        skipped++;
      }
      CsvRows rows = new CsvRows(path(), text, dialect.delimiterOf(path()), skipped + 1L);
      return new CsvAsJson(rows, dialect, options.skipsErrors(), forInference);
    } catch (IOException e) {
      bytes.close();
      throw e;
    }
  }
}
