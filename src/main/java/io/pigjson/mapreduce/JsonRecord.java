package io.pigjson.mapreduce;

import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.JsonOutput;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.jspecify.annotations.Nullable;

/**
 * Named fields in order, whose values are plain Java objects.
 *
 * <p>A value is null, a {@code Boolean}, {@code Integer}, {@code Long}, {@code Float}, {@code
 * Double}, {@code BigInteger}, {@code BigDecimal}, {@code String}, {@code byte[]} or {@code
 * OffsetDateTime}; or a {@code JsonRecord}, a {@code List} or a {@code Map} from strings that holds
 * such values. Anything else fails when the record is written.
 */
public final class JsonRecord implements Writable {
  private static final Options FOR_SHOWING = Options.NONE.with(Option.BINARY, "base64");

  private List<String> names;
  private List<@Nullable Object> values;

  /** The records of one reader share their names, until one of them gains a field. */
  private boolean sharesNames;

  /** Creates a record with no fields. */
  public JsonRecord() {
    names = new ArrayList<>();
    values = new ArrayList<>();
  }

  /** Shares {@code names} and keeps {@code values}. */
  JsonRecord(List<String> names, List<@Nullable Object> values) {
    this.names = names;
    this.values = values;
    sharesNames = true;
  }

  /**
   * Lists the fields.
   *
   * @return their names in order, not modifiable
   */
  public List<String> names() {
    return Collections.unmodifiableList(names);
  }

  /**
   * Counts the fields.
   *
   * @return how many there are, null ones included
   */
  public int size() {
    return values.size();
  }

  /**
   * Gets a field by position, which is faster than by name in a wide record.
   *
   * @param index the field's place, from 0
   * @return its value
   */
  public @Nullable Object get(int index) {
    return values.get(index);
  }

  /**
   * Gets a field by name.
   *
   * @param name the field's name in the schema
   * @return its value; null also where the JSON lacked the key
   * @throws IllegalArgumentException if the record has no such field
   */
  public @Nullable Object get(String name) {
    int index = names.indexOf(name);
    if (index < 0) {
      throw new IllegalArgumentException("No field is named " + name + ". The fields are " + names);
    }
    return values.get(index);
  }

  /**
   * Gets a field whose class is known.
   *
   * @param <T> the value's class
   * @param name the field's name in the schema
   * @param type the value's class; nothing is converted
   * @return its value
   * @throws IllegalArgumentException if the record has no such field, or it holds another class
   */
  public <T> @Nullable T get(String name, Class<T> type) {
    Object value = get(name);
    if (value != null && !type.isInstance(value)) {
      throw new IllegalArgumentException(
          "Field " + name + " holds a " + value.getClass().getName() + ", not a " + type.getName());
    }
    return type.cast(value);
  }

  /**
   * Replaces a field's value, or appends the field if it is new.
   *
   * @param name the field's name
   * @param value its value
   * @return this record
   */
  public JsonRecord put(String name, @Nullable Object value) {
    int index = names.indexOf(Objects.requireNonNull(name, "name"));
    if (index >= 0) {
      values.set(index, value);
      return this;
    }
    if (sharesNames) {
      names = new ArrayList<>(names);
      sharesNames = false;
    }
    names.add(name);
    values.add(value);
    return this;
  }

  /** Whether these are the record's names. */
  boolean hasNames(List<String> others) {
    return names.equals(others);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    WritableUtils.writeVInt(out, size());
    for (int i = 0; i < size(); i++) {
      WireFormat.writeText(out, names.get(i));
      WireFormat.write(out, values.get(i), names.get(i));
    }
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    int size = WritableUtils.readVInt(in);
    names = new ArrayList<>(size);
    values = new ArrayList<>(size);
    sharesNames = false;
    for (int i = 0; i < size; i++) {
      names.add(WireFormat.readText(in));
      values.add(WireFormat.read(in));
    }
  }

  /** Records are equal if their names and values are, in order. Byte arrays compare by content. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JsonRecord
        && names.equals(((JsonRecord) other).names)
        && same(values, ((JsonRecord) other).values);
  }

  private static boolean same(@Nullable Object left, @Nullable Object right) {
    if (left instanceof List && right instanceof List) {
      List<?> a = (List<?>) left;
      List<?> b = (List<?>) right;
      boolean same = a.size() == b.size();
      for (int i = 0; same && i < a.size(); i++) {
        same = same(a.get(i), b.get(i));
      }
      return same;
    } else if (left instanceof Map && right instanceof Map) {
      Map<?, ?> a = (Map<?, ?>) left;
      Map<?, ?> b = (Map<?, ?>) right;
      return a.keySet().equals(b.keySet())
          && a.entrySet().stream().allMatch(entry -> same(entry.getValue(), b.get(entry.getKey())));
    }
    return Objects.deepEquals(left, right);
  }

  @Override
  public int hashCode() {
    int hash = names.hashCode();
    for (Object value : values) {
      // A byte array hashes by identity, and a list or a map may hold one.
      boolean skip = value instanceof byte[] || value instanceof List || value instanceof Map;
      hash = 31 * hash + (skip ? 0 : Objects.hashCode(value));
    }
    return hash;
  }

  /** The record as one line of JSON, with byte arrays in base64. */
  @Override
  public String toString() {
    JsonOutput out = new JsonOutput();
    try {
      new RecordEncoder(out, FOR_SHOWING).writeLine(this);
      return out.toString();
    } catch (IOException e) {
      return "JsonRecord" + names + ": " + e.getMessage();
    }
  }
}
