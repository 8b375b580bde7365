package io.pigjson.internal.schema;

import java.io.UnsupportedEncodingException;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Prints a Pig schema string that {@link PigSchemaParser} reads back with the same keys. */
public final class PigSchemaText {
  private PigSchemaText() {}

  /** The fields of a schema, with {@code separator} between those at the top. */
  public static String format(Type schema, String separator) {
    return formatFields(schema.fields(), separator);
  }

  static String formatType(Type type) {
    String inner = formatFields(type.pigFields(), ", ");
    switch (type.kind().pigType()) {
      case TUPLE:
        return "(" + inner + ")";
      case BAG:
        return "{" + inner + "}";
      case MAP:
        return "map[" + inner + "]";
      default:
        return type.kind().pigType().word();
    }
  }

  private static String formatFields(List<Field> fields, String separator) {
    Map<String, Integer> nearKeys = new HashMap<>();
    fields.forEach(field -> nearKeys.merge(Names.loose(field.key()), 1, Integer::sum));
    StringJoiner text = new StringJoiner(separator);
    for (Field field : fields) {
      String loose = Names.loose(field.name());
      boolean findsItsKey =
          field.name().equals(field.key())
              || (loose.equals(Names.loose(field.key())) && nearKeys.getOrDefault(loose, 0) == 1);
      text.add(
          (field.isNamed() ? field.name() + ":" : "")
              + formatType(field.type())
              + (findsItsKey ? "" : " /* key=" + encode(field.key()) + " */"));
    }
    return text.toString();
  }

  /** URL encoding leaves nothing that a Pig string, a parameter or a comment would act on. */
  private static String encode(String key) {
    try {
      return URLEncoder.encode(key, "UTF-8").replace("*", "%2A").replace("--", "-%2D");
    } catch (UnsupportedEncodingException e) {
      throw new AssertionError(e);
    }
  }
}
