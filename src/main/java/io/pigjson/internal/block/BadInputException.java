package io.pigjson.internal.block;

import java.io.IOException;

/** The input cannot be read as asked. The message is complete, and meant for the user. */
public final class BadInputException extends IOException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }
}
