package io.pigjson.internal.encode;

import io.pigjson.internal.text.JsonOutput;
import java.io.IOException;
import java.util.HashMap;

/**
 * The way to write a value of some class. A virtual call keeps each way a small method of its own:
 * as one chain of tests, the JIT inlined them all into each other, and took seconds over it.
 */
enum Dispatch {
  STRING(String.class) {
    @Override
    void write(Object value, JsonOutput out, ValueEncoder encoder, Outline outline) {
      out.writeString((String) value);
    }
  },
  INTEGER(Integer.class) {
    @Override
    void write(Object value, JsonOutput out, ValueEncoder encoder, Outline outline) {
      out.writeLong((Integer) value);
    }
  },
  LONG(Long.class) {
    @Override
    void write(Object value, JsonOutput out, ValueEncoder encoder, Outline outline) {
      out.writeLong((Long) value);
    }
  },
  DOUBLE(Double.class) {
    @Override
    void write(Object value, JsonOutput out, ValueEncoder encoder, Outline outline) {
      out.writeDouble((Double) value);
    }
  },
  BOOLEAN(Boolean.class) {
    @Override
    void write(Object value, JsonOutput out, ValueEncoder encoder, Outline outline) {
      out.writeBoolean((Boolean) value);
    }
  },
  MAP(HashMap.class) {
    @Override
    void write(Object value, JsonOutput out, ValueEncoder encoder, Outline outline)
        throws IOException {
      encoder.writeMap((HashMap<?, ?>) value, outline, false);
    }
  },
  OTHER(Void.class) {
    @Override
    void write(Object value, JsonOutput out, ValueEncoder encoder, Outline outline)
        throws IOException {
      encoder.writeOther(value, outline);
    }
  };

  private static final Dispatch[] ALL = values();

  private final Class<?> type;

  Dispatch(Class<?> type) {
    this.type = type;
  }

  static Dispatch of(Class<?> type) {
    for (Dispatch dispatch : ALL) {
      if (dispatch.type == type) {
        return dispatch;
      }
    }
    return OTHER;
  }

  abstract void write(Object value, JsonOutput out, ValueEncoder encoder, Outline outline)
      throws IOException;
}
