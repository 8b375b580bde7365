package io.pigjson.internal.text;

/** Makes users' text safe to show in a message or on a terminal. */
public final class Printable {
  private static final int EXCERPT_LENGTH = 80;

  private Printable() {}

  /** The text with control, line-breaking and direction-changing characters as escapes. */
  public static String escape(String text) {
    StringBuilder out = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int common = "\n\r\t".indexOf(c);
      if (common >= 0) {
        out.append('\\').append("nrt".charAt(common));
      } else if (Character.isISOControl(c)
          || (c >= 0x2028 && c <= 0x202E)
          || (c >= 0x2066 && c <= 0x2069)) {
        out.append(String.format("\\u%04x", (int) c));
      } else {
        out.append(c);
      }
    }
    return out.toString();
  }

  /** The start of the text, escaped. */
  public static String excerpt(String text) {
    if (text.length() <= EXCERPT_LENGTH) {
      return escape(text);
    }
    boolean splitsPair = Character.isLowSurrogate(text.charAt(EXCERPT_LENGTH));
    return escape(text.substring(0, splitsPair ? EXCERPT_LENGTH - 1 : EXCERPT_LENGTH)) + "...";
  }

  /** The start of the text, escaped and in double quotes. */
  public static String quote(String text) {
    return '"' + excerpt(text) + '"';
  }
}
