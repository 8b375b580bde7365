package io.pigjson.internal.input;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.OptionParser;
import io.pigjson.internal.options.Options;
import java.io.IOException;

/**
 * The sidecar that says how to read output that was written with options, such as {@code -binary
 * base64}. A {@code .pig_schema} has no place for them, as Pig refuses one with other properties.
 * It is a version line, and then option text.
 */
public final class StoredOptions {
  public static final String NAME = ".pig_json_options";

  private static final String VERSION_LINE = "version 1\n";

  private StoredOptions() {}

  public static String format(Options readOptions) {
    return VERSION_LINE + readOptions + "\n";
  }

  public static Options read(FileNode file) throws IOException {
    String text = file.readText().replaceFirst("\r\n", "\n");
    try {
      if (!text.startsWith(VERSION_LINE)) {
        throw new IllegalArgumentException("it was not written by this version of pig-arrow-json");
      }
      return OptionParser.parse(text.substring(VERSION_LINE.length()), Option.Use.WRITE);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(file.path() + ": " + e.getMessage(), e);
    }
  }
}
