package io.pigjson.internal.encode;

import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.JsonOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes Java's own classes as JSON. A subclass adds those of its framework. */
public abstract class ValueEncoder {
  private final JsonOutput out;
  private final Spelling spelling;
  private final boolean omitsNulls;

  protected ValueEncoder(JsonOutput out, Options options) {
    this.out = out;
    spelling = new Spelling(options);
    omitsNulls = options.has(Option.OMIT_NULLS);
  }

  /** Writes a value of the framework's classes, or returns false for any other. */
  protected abstract boolean writeOwn(Object value, Outline outline) throws IOException;

  /** The fields of a value if it is the framework's tuple, else null. */
  protected abstract @Nullable List<?> fieldsOf(@Nullable Object value);

  public final void write(@Nullable Object value, Outline outline) throws IOException {
    if (value == null) {
      out.writeNull();
      return;
    }
    if (value.getClass() != outline.lastClass) {
      outline.lastClass = value.getClass();
      outline.lastDispatch = Dispatch.of(value.getClass());
    }
    outline.lastDispatch.write(value, out, this, outline);
  }

  final void writeOther(Object value, Outline outline) throws IOException {
    if (!writeOwn(value, outline)) {
      writeRare(value, outline);
    }
  }

  private void writeRare(Object value, Outline outline) throws IOException {
    if (value instanceof Map) {
      writeMap((Map<?, ?>) value, outline, false);
    } else if (value instanceof Float) {
      out.writeFloat((Float) value);
    } else if (value instanceof BigDecimal || value instanceof BigInteger) {
      out.writeAscii(value.toString());
    } else if (value instanceof Short || value instanceof Byte) {
      out.writeLong(((Number) value).longValue());
    } else if (value instanceof byte[]) {
      writeBytes((byte[]) value, outline);
    } else {
      throw new IOException(
          "Field "
              + outline.path
              + " holds a "
              + value.getClass().getName()
              + ", which has no JSON form");
    }
  }

  protected final void writeBytes(byte[] bytes, Outline outline) throws IOException {
    spelling.writeBytes(out, bytes, 0, bytes.length, outline.path);
  }

  protected final void writeTime(long epochSecond, int nanos, int fractionDigits, int offset) {
    spelling.writeTime(out, epochSecond, nanos, fractionDigits, offset);
  }

  /** Writes a map. Its null values are data, unless its entries stand for {@code fields}. */
  protected final void writeMap(Map<?, ?> map, Outline outline, boolean fields) throws IOException {
    int start = out.size();
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      if (entry.getValue() != null || !(fields && omitsNulls)) {
        writeKey(String.valueOf(entry.getKey()));
        write(entry.getValue(), outline.inner);
      }
    }
    out.closeContainer(start, '{', '}');
  }

  private void writeKey(String key) {
    out.append(',');
    out.writeString(key);
    out.append(':');
  }

  public final void writeStruct(List<?> values, Outline outline) throws IOException {
    writeStruct(values, outline, omitsNulls);
  }

  private void writeStruct(List<?> values, Outline outline, boolean omit) throws IOException {
    ByteBuilder[] keys = outline.keys;
    int start = out.size();
    int count = values.size();
    if (keys == null) {
      // With no schema, a missing null could not be told from a shorter tuple.
      for (int i = 0; i < count; i++) {
        writeKey(Type.positionName(i));
        write(values.get(i), outline.inner);
      }
    } else if (count > keys.length) {
      throw new IOException(
          (outline.path.isEmpty() ? "A record" : "A tuple in field " + outline.path)
              + " has "
              + count
              + " values, and its schema names only "
              + keys.length);
    } else {
      for (int i = 0; i < keys.length; i++) {
        Object value = i < count ? values.get(i) : null;
        if (value != null || !omit) {
          out.append(keys[i]);
          write(value, outline.fields[i]);
        }
      }
    }
    out.closeContainer(start, '{', '}');
  }

  protected final void writeList(Iterable<?> elements, Outline outline) throws IOException {
    int start = out.size();
    for (Object element : elements) {
      out.append(',');
      List<?> values = fieldsOf(element);
      if (values == null) {
        write(element, outline.inner);
      } else if (outline.bare && values.size() == 1 && outline.inner.fields.length <= 1) {
        write(values.get(0), outline.inner.field(0));
      } else {
        // An empty object could be taken for the value of a tuple's only field.
        writeStruct(values, outline.inner, omitsNulls && !outline.inner.wrapsOneContainer);
      }
    }
    out.closeContainer(start, '[', ']');
  }
}
