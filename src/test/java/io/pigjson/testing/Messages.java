package io.pigjson.testing;

import static java.util.stream.Collectors.joining;
import static org.junit.Assert.assertTrue;

import org.apache.commons.lang3.exception.ExceptionUtils;

/** Assertions about what a user is told. */
public final class Messages {
  private Messages() {}

  public static void assertMentions(String message, String... words) {
    for (String word : words) {
      assertTrue("Wanted <" + word + "> in: " + message, message.contains(word));
    }
  }

  /** The messages of an exception and of its causes. */
  public static String messagesOf(Throwable thrown) {
    return ExceptionUtils.getThrowableList(thrown).stream()
        .map(Throwable::getMessage)
        .collect(joining("\n"));
  }
}
