package io.pigjson.internal.options;

import io.pigjson.internal.text.Printable;
import io.pigjson.internal.text.Timestamp;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An immutable set of checked options, with their defaults. */
public final class Options implements Serializable {
  private static final long serialVersionUID = 1L;

  public static final Options NONE = new Options(new EnumMap<>(Option.class));

  /** Pairs of options that contradict each other. */
  private static final Option[][] RIVALS = {
    {Option.SCHEMA, Option.SCHEMA_FILE},
    {Option.AS_MAP, Option.REST},
    {Option.AS_MAP, Option.BY_POSITION},
    {Option.BY_POSITION, Option.KEY},
  };

  private final EnumMap<Option, List<String>> values;

  private Options(EnumMap<Option, List<String>> values) {
    this.values = values;
  }

  /** These options and one more; a flag's value is "". Only a repeatable one keeps old values. */
  public Options with(Option option, String value) {
    try {
      option.check(value);
    } catch (IllegalArgumentException | DateTimeException e) {
      if (option == Option.SCHEMA) {
        throw e;
      }
      String reason = option == Option.ENCODING ? "no such encoding" : e.getMessage();
      throw new IllegalArgumentException(
          "Bad value " + Printable.quote(value) + " for " + option.spelling() + ": " + reason, e);
    }
    List<String> list = option.isRepeatable() ? new ArrayList<>(all(option)) : new ArrayList<>();
    list.add(value);
    EnumMap<Option, List<String>> copy = values.clone();
    copy.put(option, list);
    return new Options(copy);
  }

  public Options without(Option option) {
    EnumMap<Option, List<String>> copy = values.clone();
    copy.remove(option);
    return new Options(copy);
  }

  /** These options, with each one that is missing taken from {@code defaults}. */
  public Options over(Options defaults) {
    EnumMap<Option, List<String>> merged = defaults.values.clone();
    merged.putAll(values);
    return new Options(merged);
  }

  /** Refuses options that contradict each other, or that would have no effect. */
  public Options checked() {
    for (Option[] pair : RIVALS) {
      if (has(pair[0]) && has(pair[1])) {
        throw new IllegalArgumentException(
            pair[0].spelling() + " and " + pair[1].spelling() + " cannot be used together");
      }
    }
    for (Option option : new Option[] {Option.MAX_ERRORS, Option.REJECTS}) {
      if (has(option) && !skipsErrors()) {
        throw new IllegalArgumentException(option.spelling() + " needs -onError skip");
      }
    }
    if (is(Option.UNEXPECTED_FIELDS, "error") && has(Option.REST)) {
      throw new IllegalArgumentException(
          "-rest keeps the keys that -unexpectedFields error refuses");
    } else if (is(Option.UNEXPECTED_FIELDS, "infer") && has(Option.BY_POSITION)) {
      throw new IllegalArgumentException("-unexpectedFields infer needs keys; drop -byPosition");
    }
    return this;
  }

  public boolean has(Option option) {
    return values.containsKey(option);
  }

  public boolean is(Option option, String value) {
    return value.equals(get(option));
  }

  public @Nullable String get(Option option) {
    List<String> list = values.get(option);
    return list == null ? null : list.get(0);
  }

  public String get(Option option, String fallback) {
    String value = get(option);
    return value == null ? fallback : value;
  }

  public List<String> all(Option option) {
    return Collections.unmodifiableList(values.getOrDefault(option, Collections.emptyList()));
  }

  public boolean skipsErrors() {
    return is(Option.ON_ERROR, "skip");
  }

  public boolean usesBase64() {
    return is(Option.BINARY, "base64");
  }

  /** The {@code -key} options, as keys by field path. */
  public Map<String, String> keys() {
    Map<String, String> keys = new LinkedHashMap<>();
    for (String assignment : all(Option.KEY)) {
      int equals = assignment.indexOf('=');
      keys.put(assignment.substring(0, equals), assignment.substring(equals + 1));
    }
    return keys;
  }

  /** The steps of the {@code -records} pointer; none for a top-level array. */
  public List<String> recordsPointer() {
    return OptionValues.pointer(get(Option.RECORDS, ""));
  }

  public List<DateTimeFormatter> timestampFormats() {
    return all(Option.TIMESTAMP_FORMAT).stream()
        .map(OptionValues::timePattern)
        .collect(Collectors.toList());
  }

  public ZoneId zone() {
    String zone = get(Option.TIMEZONE);
    return zone == null ? ZoneOffset.UTC : OptionValues.zone(zone);
  }

  public Charset encoding() {
    String name = get(Option.ENCODING);
    return name == null ? StandardCharsets.UTF_8 : Charset.forName(name);
  }

  /** The {@code -modifiedAfter} time in epoch milliseconds, else the earliest there is. */
  public long modifiedAfter() {
    String text = get(Option.MODIFIED_AFTER);
    if (text == null) {
      return Long.MIN_VALUE;
    }
    Timestamp time = OptionValues.timeText(text);
    LocalDateTime local =
        LocalDateTime.ofEpochSecond(time.localSeconds(), time.nanos(), ZoneOffset.UTC);
    boolean zoned = time.offset() == Timestamp.NO_OFFSET;
    long millis = local.atZone(zoned ? zone() : ZoneOffset.UTC).toInstant().toEpochMilli();
    return zoned ? millis : millis - time.offset() * 1000L;
  }

  /** The bytes that inference may read. A stream's sample is held in memory, so it is smaller. */
  public long sample(boolean ofStream) {
    return OptionValues.sample(get(Option.SAMPLE, ofStream ? "16m" : "256m"));
  }

  public int blockSize(int fallback) {
    String size = get(Option.BLOCK_SIZE);
    return size == null ? fallback : OptionValues.bufferSize(size);
  }

  public int maxRecordSize() {
    String size = get(Option.MAX_RECORD_SIZE);
    return size == null ? 64 << 20 : OptionValues.bufferSize(size);
  }

  public int threads() {
    String count = get(Option.THREADS);
    return count == null ? Runtime.getRuntime().availableProcessors() : OptionValues.threads(count);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Options && values.equals(((Options) other).values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  /** Option text that parses back to these options. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(" ");
    values.forEach(
        (option, list) -> {
          for (String value : list) {
            text.add(option.spelling() + (option.isFlag() ? "" : " " + OptionParser.quote(value)));
          }
        });
    return text.toString();
  }
}
