package io.pigjson.internal.input;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads directory names of the form {@code name=value}, as Hive and Spark write them. */
public final class Partitions {
  private static final String NULL_VALUE = "__HIVE_DEFAULT_PARTITION__";

  /** Hive escapes ASCII characters alone, and leaves a % that starts no escape as it is. */
  private static final Pattern ESCAPE = Pattern.compile("%([0-7]\\p{XDigit})");

  private Partitions() {}

  /** The values inside a directory, given those that hold outside it. */
  public static Map<String, @Nullable String> inside(
      String directory, Map<String, @Nullable String> outside) {
    int equals = directory.indexOf('=');
    if (equals <= 0) {
      return outside;
    }
    String value = directory.substring(equals + 1);
    Map<String, @Nullable String> values = new LinkedHashMap<>(outside);
    values.put(
        unescape(directory.substring(0, equals)),
        value.equals(NULL_VALUE) ? null : unescape(value));
    return values;
  }

  private static String unescape(String text) {
    Matcher escape = ESCAPE.matcher(text);
    StringBuilder plain = new StringBuilder();
    int copied = 0;
    while (escape.find()) {
      plain.append(text, copied, escape.start());
      plain.append((char) Integer.parseInt(escape.group(1), 16));
      copied = escape.end();
    }
    return plain.append(text, copied, text.length()).toString();
  }
}
