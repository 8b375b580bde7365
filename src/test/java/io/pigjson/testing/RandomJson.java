package io.pigjson.testing;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded JSON text, with the spellings and the lengths at which a parser changes its path. */
public final class RandomJson {
  private static final String[] PIECES = {
    "a",
    "word ",
    "é",
    "日本",
    "😀",
    "\"",
    "\\",
    "/",
    "\n",
    "\r",
    "\t",
    "\0",
    "\u007f",
    "\u2028",
    "\uFEFF",
    "}",
    "{",
    "}\n{",
    ",",
    "12345678"
  };
  private static final String[] KEYS = {
    "a",
    "A",
    "_a",
    "b",
    "id",
    "order",
    "",
    "é",
    "x.y",
    "val_0",
    "array_element",
    "a_key_of_more_than_sixteen_bytes",
    "a_key_of_more_than_sixteen_byteS",
    "q\"\\"
  };
  private static final String[] EDGES = {
    "2147483648",
    "9007199254740992",
    "9223372036854775808",
    "18446744073709551616",
    "1000000000000000000",
    "16777216"
  };

  private final Random random;

  public RandomJson(Random random) {
    this.random = random;
  }

  public String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  public String text() {
    return IntStream.range(0, random.nextInt(random.nextInt(8) == 0 ? 30 : 5))
        .mapToObj(i -> pick(PIECES))
        .collect(joining());
  }

  /** The text in quotes, with some escapes that it does not need. */
  public String quote(String text) {
    StringBuilder out = new StringBuilder("\"");
    for (int code : text.codePoints().toArray()) {
      int common = "\"\\\n\r\t".indexOf(code);
      if (common >= 0) {
        out.append('\\').append("\"\\nrt".charAt(common));
      } else if (code < ' ' || random.nextInt(30) == 0) {
        for (char c : Character.toChars(code)) {
          out.append(String.format(pick("\\u%04x", "\\u%04X"), (int) c));
        }
      } else {
        out.appendCodePoint(code);
      }
    }
    return out.append('"').toString();
  }

  private String digits(int most) {
    return random
        .ints(1 + random.nextInt(most), 0, 10)
        .mapToObj(Integer::toString)
        .collect(joining());
  }

  public String integer() {
    BigInteger value =
        random.nextInt(5) == 0
            ? new BigInteger(pick(EDGES)).add(BigInteger.valueOf(random.nextInt(3) - 1))
            : new BigInteger(digits(random.nextBoolean() ? 9 : 22));
    return pick("", "-") + value;
  }

  public String number() {
    String fraction = pick("", "." + digits(4), "." + digits(20), ".000");
    String exponent =
        pick("e", "E") + pick("", "+", "-") + random.nextInt(random.nextInt(4) == 0 ? 280 : 25);
    return pick(integer(), "0", "-0", digits(1)) + fraction + pick("", "", exponent);
  }

  private String scalar(int kind) {
    switch (kind) {
      case 0:
        return pick("true", "false");
      case 1:
        return Integer.toString(random.nextInt());
      case 2:
        return integer();
      case 3:
        return number();
      case 4:
        return quote(
            "20"
                + (10 + random.nextInt(90))
                + "-02-28T23:59:0"
                + digits(1)
                + pick("", ".5", ".120", ".000001")
                + pick("", "Z", "-08:00"));
      default:
        return quote(text());
    }
  }

  /** A record. Under one {@code theme}, a place mostly has one kind of value, as in real data. */
  public String record(long theme, boolean indented) {
    return object(theme, 0, indented ? "\n" : "");
  }

  private String value(long place, int depth, String line) {
    int kind = (random.nextInt(25) == 0 ? random : new Random(place)).nextInt(depth < 3 ? 11 : 6);
    if (random.nextInt(8) == 0) {
      return "null";
    } else if (kind < 6) {
      return scalar(kind);
    } else if (kind < 9) {
      return object(place, depth, line);
    }
    return container(
        "[",
        IntStream.range(0, random.nextInt(4))
            .mapToObj(i -> value(place * 31 + 7, depth + 1, indent(line))),
        "]",
        line);
  }

  private String object(long place, int depth, String line) {
    Stream<String> keys =
        Stream.generate(() -> pick(KEYS)).limit(random.nextInt(depth == 0 ? 7 : 4)).distinct();
    return container(
        "{",
        keys.map(
            key ->
                quote(key)
                    + pick(":", ":", ": ", " :\t")
                    + value(place * 31 + key.hashCode() * 1_000_003L, depth + 1, indent(line))),
        "}",
        line);
  }

  private static String indent(String line) {
    return line.isEmpty() ? "" : line + "  ";
  }

  private String container(String open, Stream<String> items, String close, String line) {
    return items.collect(
        joining(pick(",", ", ") + indent(line), open + indent(line), line + close));
  }
}
