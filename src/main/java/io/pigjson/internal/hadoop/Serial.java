package io.pigjson.internal.hadoop;

import java.io.Serializable;
import java.util.Base64;
import org.apache.commons.lang3.SerializationUtils;

/** Carries our own objects from the front end to tasks, as text in a job's configuration. */
public final class Serial {
  private Serial() {}

  public static String encode(Serializable value) {
    return Base64.getEncoder().encodeToString(SerializationUtils.serialize(value));
  }

  public static <T> T decode(String text, Class<T> type) {
    return type.cast(SerializationUtils.deserialize(Base64.getDecoder().decode(text)));
  }
}
