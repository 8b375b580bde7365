package io.pigjson.internal.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.Timestamp;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses the values of options. Each method refuses a bad one by saying what it wanted. */
final class OptionValues {
  private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,9})(?:([kmgt])i?)?b?");

  private OptionValues() {}

  static void nonEmpty(String value) {
    require(!value.isEmpty(), "wanted a value");
  }

  static void choice(String value, String choices) {
    require(
        Arrays.asList(choices.split("\\|", -1)).contains(value),
        "wanted one of " + choices.replace("|", ", "));
  }

  static long size(String value) {
    Matcher parts = SIZE.matcher(value);
    require(
        value.matches("0*[1-9]\\d{0,17}") || (parts.matches() && !value.matches("0+\\D*")),
        "wanted a size such as 4096, 64k or 256m");
    if (!parts.matches()) {
      return Long.parseLong(value);
    }
    String unit = parts.group(2) == null ? " " : parts.group(2).toLowerCase(Locale.ROOT);
    return (long) Math.scalb(Double.parseDouble(parts.group(1)), 10 * " kmgt".indexOf(unit));
  }

  static long sample(String value) {
    return value.equals("all") ? Long.MAX_VALUE : size(value);
  }

  static int bufferSize(String value) {
    long size = size(value);
    require(size <= 1 << 30, "wanted at most 1g");
    return (int) size;
  }

  static int threads(String value) {
    require(value.matches("[1-9]\\d{0,2}"), "wanted a number from 1 to 999");
    return Integer.parseInt(value);
  }

  static void assignment(String value) {
    require(value.indexOf('=') > 0, "wanted FIELD=KEY");
  }

  static List<String> pointer(String value) {
    require(value.isEmpty() || value.startsWith("/"), "wanted a JSON Pointer, such as /" + value);
    List<String> steps = new ArrayList<>();
    for (String step : value.split("/", -1)) {
      steps.add(step.replace("~1", "/").replace("~0", "~"));
    }
    return steps.subList(1, steps.size());
  }

  static void errorLimit(String value) {
    require(
        value.matches("\\d{1,18}|(100|\\d{1,2}(\\.\\d+)?)%"),
        "wanted a count, or a percentage up to 100%");
  }

  /** A formatter that refuses 31 February, where Java's default would quietly make it the 28th. */
  static DateTimeFormatter timePattern(String value) {
    nonEmpty(value);
    String letters = value.replaceAll("'[^']*'", "");
    require(
        !letters.contains("Y") || letters.contains("w"),
        "Y is the week-based year; the calendar year is y");
    require(
        !letters.matches(".*[hK].*") || letters.matches(".*[aBH].*"),
        "h is the hour from 1 to 12 and needs an a for AM or PM; the hour of the day is H");
    DateTimeFormatterBuilder builder =
        new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(value);
    if (letters.contains("y")) {
      builder.parseDefaulting(ChronoField.ERA, 1);
    }
    return builder.toFormatter(Locale.ENGLISH).withResolverStyle(ResolverStyle.STRICT);
  }

  static ZoneId zone(String value) {
    return ZoneId.of(value).normalized();
  }

  static Timestamp timeText(String value) {
    ByteBuilder text = new ByteBuilder();
    text.append(value.getBytes(UTF_8));
    Timestamp time = new Timestamp();
    require(
        time.scan(text.bytes(), 0) == text.size(), "wanted a time such as 2026-01-02T03:04:05Z");
    return time;
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
