package io.pigjson.internal.schema;

import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses a Pig schema string. Pig's own parser is not used: it would put Pig and Hadoop on the
 * class path of every reader, and it drops the comments that carry keys.
 */
public final class PigSchemaParser {
  /** A word, a comment, or any other one character. */
  private static final Pattern TOKEN =
      Pattern.compile("\\s*+([A-Za-z](?:\\w++|::)*+|--[^\\n]*|/\\*.*?\\*/|\\S)", Pattern.DOTALL);

  private static final Pattern KEY_COMMENT = Pattern.compile("/\\*\\s*key=(\\S*?)\\s*\\*/");
  private static final int MAX_DEPTH = 500;
  private static final String END = "";
  private static final Map<String, PigType> TYPES = new LinkedHashMap<>();

  static {
    for (PigType type : PigType.values()) {
      TYPES.put(type.word(), type);
    }
  }

  private final List<String> tokens = new ArrayList<>();
  private int next;
  private int depth;

  private PigSchemaParser(String text) {
    Matcher token = TOKEN.matcher(text);
    while (token.lookingAt()) {
      String word = token.group(1);
      if (!(word.startsWith("--") || word.startsWith("/*"))
          || KEY_COMMENT.matcher(word).matches()) {
        tokens.add(word);
      }
      token.region(token.end(), text.length());
    }
  }

  /** Parses fields with commas between them, or refuses with the word at fault. */
  public static Type parse(String text) {
    PigSchemaParser parser = new PigSchemaParser(text);
    List<Field> fields = parser.fields(END);
    if (fields.isEmpty()) {
      throw parser.unexpected("a field");
    }
    // DESCRIBE prints a schema in braces, and AS takes one in parentheses; people paste both.
    Field only = fields.get(0);
    if (fields.size() == 1 && !only.isNamed() && "({".contains(parser.tokens.get(0))) {
      if (only.type().kind() == Kind.STRUCT) {
        return only.type();
      } else if (only.type().kind() == Kind.LIST) {
        return only.type().tuple();
      }
    }
    return Type.struct(fields);
  }

  private List<Field> fields(String closer) {
    if (++depth > MAX_DEPTH) {
      throw new IllegalArgumentException("Bad schema: more than " + MAX_DEPTH + " levels");
    }
    List<Field> fields = new ArrayList<>();
    if (!peek(0).equals(closer)) {
      do {
        fields.add(field());
      } while (accept(","));
    }
    if (!accept(closer)) {
      throw unexpected(closer.equals(END) ? "',' or the end" : "',' or '" + closer + "'");
    }
    depth--;
    return fields;
  }

  private Field field() {
    String word = peek(0);
    Field field;
    if (word.isEmpty() || !isAsciiLetter(word.charAt(0))) {
      field = Field.unnamed(type());
    } else if (peek(1).equals(":")) {
      next += 2;
      field = word.equalsIgnoreCase("null") ? Field.unnamed(type()) : Field.of(word, type());
    } else if (TYPES.containsKey(word.toLowerCase(Locale.ROOT))) {
      field = Field.unnamed(type());
    } else {
      next++;
      field = Field.of(word, PigType.BYTEARRAY.plain());
    }
    Matcher comment = KEY_COMMENT.matcher(peek(0));
    if (!comment.matches()) {
      return field;
    }
    next++;
    try {
      return field.withKey(URLDecoder.decode(comment.group(1), "UTF-8"), Field.Match.EXACT);
    } catch (UnsupportedEncodingException e) {
      throw new AssertionError(e);
    }
  }

  private Type type() {
    String word = peek(0);
    PigType named = TYPES.get(word.toLowerCase(Locale.ROOT));
    if (named != null) {
      next++;
    }
    if ((named == null || named == PigType.TUPLE) && accept("(")) {
      return Type.fromPig(PigType.TUPLE, fields(")"));
    } else if ((named == null || named == PigType.BAG) && accept("{")) {
      return Type.fromPig(PigType.BAG, fields("}"));
    } else if ((named == null || named == PigType.MAP) && accept("[")) {
      return map();
    } else if (named != null) {
      return named.plain();
    } else if (!word.isEmpty() && isAsciiLetter(word.charAt(0))) {
      throw unknownType(word);
    }
    throw unexpected(
        next > 0 && peek(-1).equals(":")
            ? "a type"
            : "a field; a name is a letter followed by letters, digits and _, and takes keys"
                + " such as _id or user-id as they come");
  }

  private Type map() {
    String word = peek(0);
    List<Field> inner = fields("]");
    if (inner.size() > 1) {
      throw new IllegalArgumentException("Bad schema: a map has one type, that of its values");
    } else if (inner.equals(Collections.singletonList(Field.of(word, PigType.BYTEARRAY.plain())))) {
      throw unknownType(word);
    }
    return Type.fromPig(PigType.MAP, inner);
  }

  private static IllegalArgumentException unknownType(String word) {
    String hint = Names.suggestion(word, TYPES.keySet());
    return new IllegalArgumentException(
        "Bad schema: unknown type '"
            + word
            + "'."
            + (hint.isEmpty() ? " Pig's types are " + String.join(", ", TYPES.keySet()) : hint));
  }

  private static boolean isAsciiLetter(char c) {
    return c < 0x80 && Character.isLetter(c);
  }

  private String peek(int ahead) {
    return next + ahead < tokens.size() ? tokens.get(next + ahead) : END;
  }

  private boolean accept(String token) {
    boolean there = peek(0).equals(token);
    next += there ? 1 : 0;
    return there;
  }

  private IllegalArgumentException unexpected(String wanted) {
    int at = Math.min(next, tokens.size());
    String before = String.join("", tokens.subList(Math.max(0, at - 4), at));
    String ahead = String.join("", tokens.subList(at, Math.min(tokens.size(), at + 2)));
    return new IllegalArgumentException(
        "Bad schema: found "
            + (ahead.isEmpty() ? "the end" : "'" + ahead + "'")
            + (before.isEmpty() ? "" : " after '" + before + "'")
            + ", wanted "
            + wanted);
  }
}
