package io.pigjson.internal.options;

import io.pigjson.internal.schema.PigSchemaParser;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** The option table: each option's spelling, where it applies, its check and its help. */
public enum Option {
  SCHEMA(
      "schema",
      "TEXT",
      Use.READ,
      PigSchemaParser::parse,
      "A Pig schema string; the same as the loader's first argument."),
  SCHEMA_FILE(
      "schemaFile",
      "PATH",
      Use.READ,
      OptionValues::nonEmpty,
      "The schema, from a YAML columns file, a .pig_schema or a file that holds a Pig schema"
          + " string."),
  SAMPLE(
      "sample",
      "SIZE|all",
      Use.READ,
      OptionValues::sample,
      "How much inference reads. Default: 256m, or 16m of a stream."),
  UNEXPECTED_FIELDS(
      "unexpectedFields",
      "ignore|error|infer",
      Use.READ,
      "What to do with keys outside the schema; infer appends them as fields. Default: ignore"
          + " when the schema was given, error when it was inferred."),
  REST(
      "rest",
      "NAME",
      Use.READ,
      OptionValues::nonEmpty,
      "Appends a map field that holds the record's undeclared keys."),
  AS_MAP(
      "asMap", "", Use.BOTH, "One map field is the whole record. When reading, it is named json."),
  KEY(
      "key",
      "FIELD=KEY",
      Use.BOTH,
      OptionValues::assignment,
      "The JSON key of a field; a nested field is outer.inner. Repeatable."),
  BY_POSITION("byPosition", "", Use.READ, "Fills fields in key order, as Pig's built-in does."),
  LAYOUT(
      "layout",
      "auto|lines|multiline|array",
      Use.READ,
      "How records lie in a file. Default: auto, told from the file's first megabyte."),
  RECORDS(
      "records",
      "POINTER",
      Use.READ,
      OptionValues::pointer,
      "The records are the array at this JSON Pointer, such as /Records."),
  ON_ERROR(
      "onError",
      "fail|skip",
      Use.READ,
      "skip drops a malformed record and nulls a misfit value. Default: fail."),
  MAX_ERRORS(
      "maxErrors",
      "N|P%",
      Use.READ,
      OptionValues::errorLimit,
      "With skip, a task still fails past this. A percentage counts from the 100th error."
          + " Default: 10%."),
  REJECTS(
      "rejects",
      "PATH",
      Use.READ,
      OptionValues::nonEmpty,
      "With skip, the directory where each error is written as a JSON line."),
  TIMESTAMP_FORMAT(
      "timestampFormat",
      "PATTERN",
      Use.BOTH,
      OptionValues::timePattern,
      "A java.time pattern. Repeatable: reading tries each, writing uses the first."),
  EPOCH("epoch", "s|ms|us|ns", Use.READ, "The unit of a number in a datetime field."),
  TIMEZONE(
      "timezone",
      "ZONE",
      Use.BOTH,
      OptionValues::zone,
      "The zone of times with no offset. Default: pig.datetime.default.tz, else UTC."),
  ENCODING(
      "encoding",
      "NAME",
      Use.READ,
      Charset::forName,
      "The encoding of files with no byte-order mark. Default: UTF-8."),
  BINARY("binary", "text|base64", Use.BOTH, "How a bytearray is spelled. Default: text."),
  TAG_FILE("tagFile", "", Use.READ, "Prepends the file's name, as INPUT_FILE_NAME."),
  TAG_PATH("tagPath", "", Use.READ, "Prepends the file's path, as INPUT_FILE_PATH."),
  MODIFIED_AFTER(
      "modifiedAfter",
      "TIME",
      Use.READ,
      OptionValues::timeText,
      "Reads only files changed after this ISO 8601 time."),
  BLOCK_SIZE(
      "blockSize",
      "SIZE",
      Use.READ,
      OptionValues::bufferSize,
      "The bytes parsed into one batch. Default: 256k to 1m, by the schema and the caller."),
  MAX_RECORD_SIZE(
      "maxRecordSize",
      "SIZE",
      Use.READ,
      OptionValues::bufferSize,
      "The largest record. Default: 64m."),
  THREADS(
      "threads",
      "N",
      Use.READ,
      OptionValues::threads,
      "Threads that parse JSON Lines. Default: all cores; always 1 in a Pig or MapReduce task."),
  BARE_ARRAYS(
      "bareArrays",
      "",
      Use.BOTH,
      "Every bag of one-field tuples is an array of that field's values."),
  OMIT_NULLS("omitNulls", "", Use.WRITE, "Leaves out null fields."),
  SHORT_NAMES("shortNames", "", Use.WRITE, "Writes a::id as id wherever that stays unique.");

  /** Whether an option is for reading, for writing or for both. */
  public enum Use {
    READ,
    WRITE,
    BOTH
  }

  private final String word;
  private final String argument;
  private final Use use;

  @SuppressWarnings("ImmutableEnumChecker") // each is a stateless method reference
  private final Consumer<String> check;

  private final String help;

  /** A flag, or an option whose argument lists its choices. */
  Option(String word, String argument, Use use, String help) {
    this(word, argument, use, value -> OptionValues.choice(value, argument), help);
  }

  Option(String word, String argument, Use use, Consumer<String> check, String help) {
    this.word = word;
    this.argument = argument;
    this.use = use;
    this.check = check;
    this.help = help;
  }

  /** The options of reading, of writing or, for {@link Use#BOTH}, all of them. */
  public static List<Option> of(Use use) {
    List<Option> options = new ArrayList<>(Arrays.asList(values()));
    options.removeIf(option -> use != Use.BOTH && option.use != Use.BOTH && option.use != use);
    return options;
  }

  /** The option as it is typed: {@code -onError}. */
  public String spelling() {
    return "-" + word;
  }

  /** What stands for its value in help, or "" for a flag. */
  public String argument() {
    return argument;
  }

  public boolean isFlag() {
    return argument.isEmpty();
  }

  public boolean isRepeatable() {
    return this == KEY || this == TIMESTAMP_FORMAT;
  }

  public String help() {
    return help;
  }

  /** The spelling with its argument: {@code -onError fail|skip}. */
  public String usage() {
    return isFlag() ? spelling() : spelling() + " " + argument;
  }

  void check(String value) {
    check.accept(value);
  }
}
