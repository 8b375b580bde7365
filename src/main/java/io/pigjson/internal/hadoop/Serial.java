package io.pigjson.internal.hadoop;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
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
    // Not SerializationUtils: Hadoop's copy of it cannot see the classes in a job's jar.
    byte[] bytes = Base64.getDecoder().decode(text);
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      return type.cast(in.readObject());
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException("The job was planned with another pig-arrow-json jar", e);
    }
  }
}
