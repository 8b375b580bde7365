package io.pigjson.internal.options;

import io.pigjson.internal.schema.Names;
import io.pigjson.internal.text.Printable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;

/** Turns option text into {@link Options}. */
public final class OptionParser {
  private OptionParser() {}

  /** Parses and checks options, or refuses with the word at fault. */
  public static Options parse(String text, Option.Use use) {
    return parseUnchecked(text, use).checked();
  }

  /**
   * Parses options that more will be added to, so that they are not yet checked against each other.
   */
  public static Options parseUnchecked(String text, Option.Use use) {
    Options options = Options.NONE;
    for (Iterator<String> words = words(text).iterator(); words.hasNext(); ) {
      Option option = find(words.next(), use);
      if (!option.isFlag() && !words.hasNext()) {
        throw new IllegalArgumentException(option.spelling() + " needs a value: " + option.usage());
      } else if (options.has(option) && !option.isRepeatable() && !option.isFlag()) {
        throw new IllegalArgumentException(option.spelling() + " is given twice");
      }
      String value = option.isFlag() ? "" : words.next();
      if (isOption(value) && !text.contains(quote(value))) {
        throw new IllegalArgumentException(
            option.spelling()
                + " needs a value, and "
                + value
                + " is an option: "
                + option.usage());
      }
      options = options.with(option, value);
    }
    return options;
  }

  /** Parses the arguments of a loader: a schema, options, or a schema and then options. */
  public static Options parseArguments(String... arguments) {
    String first = arguments.length == 0 ? "" : arguments[0].trim();
    boolean isSchema = !first.isEmpty() && !first.matches("(?s)--?[A-Za-z].*");
    String rest =
        String.join(
            " ", Arrays.asList(arguments).subList(Math.min(1, arguments.length), arguments.length));
    Options options = parseUnchecked(isSchema ? rest : first + " " + rest, Option.Use.READ);
    if (isSchema && options.has(Option.SCHEMA)) {
      throw new IllegalArgumentException(
          "The schema is given twice: as an argument and as -schema");
    }
    return (isSchema ? options.with(Option.SCHEMA, first) : options).checked();
  }

  private static boolean isOption(String word) {
    return Arrays.stream(Option.values()).anyMatch(option -> option.spelling().equals(word));
  }

  private static Option find(String word, Option.Use use) {
    String spelling = word.startsWith("--") ? word.substring(1) : word;
    for (Option option : Option.values()) {
      if (option.spelling().equals(spelling)) {
        if (!Option.of(use).contains(option)) {
          throw new IllegalArgumentException(
              word + " is an option for " + (use == Option.Use.READ ? "writing" : "reading"));
        }
        return option;
      }
    }
    if (!word.startsWith("-")) {
      throw new IllegalArgumentException(
          "Found "
              + Printable.quote(word)
              + ", wanted an option. A value with spaces goes in double quotes.");
    }
    List<Option> known = Option.of(use);
    String hint =
        Names.suggestion(
            spelling, known.stream().map(Option::spelling).collect(Collectors.toList()));
    if (hint.isEmpty()) {
      hint =
          " The options are: "
              + known.stream().map(Option::usage).collect(Collectors.joining(", "));
    }
    throw new IllegalArgumentException("Unknown option " + Printable.excerpt(word) + "." + hint);
  }

  /** Splits at white space. Double quotes group; inside them, \" and \\ are escapes. */
  private static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    int at = 0;
    while (at < text.length()) {
      if (Character.isWhitespace(text.charAt(at))) {
        at++;
        continue;
      }
      StringBuilder word = new StringBuilder();
      boolean quoted = false;
      while (at < text.length() && (quoted || !Character.isWhitespace(text.charAt(at)))) {
        char c = text.charAt(at++);
        if (c == '"') {
          quoted = !quoted;
        } else if (quoted
            && c == '\\'
            && (text.startsWith("\"", at) || text.startsWith("\\", at))) {
          word.append(text.charAt(at++));
        } else {
          word.append(c);
        }
      }
      if (quoted) {
        throw new IllegalArgumentException(
            "A double quote is not closed in the options, at " + Printable.quote(word.toString()));
      }
      words.add(word.toString());
    }
    return words;
  }

  /** A value as one word of option text. */
  static String quote(String value) {
    return '"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
