package io.pigjson.mapreduce;

import io.pigjson.internal.encode.Outline;
import io.pigjson.internal.encode.ValueEncoder;
import io.pigjson.internal.encode.WriteKeys;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.JsonOutput;
import java.io.IOException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes records as JSON. No schema is known, so each place in a record remembers the encoded keys
 * of the last record that was there.
 */
final class RecordEncoder extends ValueEncoder {
  private final JsonOutput out;
  private final Map<String, String> keys;
  private final Options naming;
  private final boolean asMap;
  private final boolean bareArrays;
  private final boolean omitsNullFields;
  private final Place top = new Place("", "");
  private Place place = top;

  RecordEncoder(JsonOutput out, Options options) {
    super(out, options);
    this.out = out;
    keys = options.keys();
    naming = options.without(Option.KEY);
    asMap = options.has(Option.AS_MAP);
    bareArrays = options.has(Option.BARE_ARRAYS);
    omitsNullFields = options.has(Option.OMIT_NULLS);
  }

  /** Writes what one line of output holds. */
  void writeLine(JsonRecord record) throws IOException {
    place = top;
    if (!asMap) {
      writeRecord(record);
    } else if (record.size() == 1 && (record.get(0) == null || record.get(0) instanceof Map)) {
      writeAt(fieldPlaces(record).get(0), record.get(0));
    } else {
      throw new IOException(
          "-asMap writes a record whose only field is a map, and this one has " + record.names());
    }
  }

  @Override
  protected boolean writeOwn(Object value, Outline outline) throws IOException {
    if (value instanceof JsonRecord) {
      writeRecord((JsonRecord) value);
    } else if (value instanceof List) {
      writeArray((List<?>) value, outline);
    } else if (value instanceof OffsetDateTime) {
      OffsetDateTime time = (OffsetDateTime) value;
      int nanos = time.getNano();
      int digits = nanos % 1_000_000 == 0 ? 3 : nanos % 1000 == 0 ? 6 : 9;
      writeTime(time.toEpochSecond(), nanos, digits, time.getOffset().getTotalSeconds());
    } else {
      return false;
    }
    return true;
  }

  @Override
  protected @Nullable List<?> fieldsOf(@Nullable Object value) {
    return null;
  }

  private void writeRecord(JsonRecord record) throws IOException {
    List<Place> fields = fieldPlaces(record);
    int start = out.size();
    for (int i = 0; i < fields.size(); i++) {
      Object value = record.get(i);
      if (value != null || !omitsNullFields) {
        out.append(fields.get(i).member);
        writeAt(fields.get(i), value);
      }
    }
    out.closeContainer(start, '{', '}');
  }

  private void writeArray(List<?> elements, Outline outline) throws IOException {
    int start = out.size();
    for (Object element : elements) {
      out.append(',');
      if (bareArrays && element instanceof JsonRecord && ((JsonRecord) element).size() == 1) {
        JsonRecord only = (JsonRecord) element;
        writeAt(fieldPlaces(only).get(0), only.get(0));
      } else {
        write(element, outline);
      }
    }
    out.closeContainer(start, '[', ']');
  }

  private void writeAt(Place field, @Nullable Object value) throws IOException {
    Place outer = place;
    place = field;
    write(value, field.outline);
    place = outer;
  }

  private List<Place> fieldPlaces(JsonRecord record) throws IOException {
    if (!record.hasNames(place.names)) {
      List<String> names = new ArrayList<>(record.names());
      place.fields = placesOf(names, place.path.isEmpty() ? "" : place.path + ".");
      place.names = names;
    }
    return place.fields;
  }

  private List<Place> placesOf(List<String> names, String prefix) throws IOException {
    List<Field> fields = new ArrayList<>();
    for (String name : names) {
      Field field = Field.of(name, Type.of(Kind.STRING));
      String key = keys.get(prefix + name);
      fields.add(key == null ? field : field.withKey(key, Field.Match.EXACT));
    }
    List<Place> places = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (Field field : WriteKeys.apply(Type.struct(fields), naming).fields()) {
      if (!taken.add(field.key())) {
        throw new IOException("-key gives two fields the key " + field.key());
      }
      places.add(new Place(prefix + field.name(), field.key()));
    }
    return places;
  }

  /** A field at some depth, or the line itself. */
  private static final class Place {
    final String path;
    final ByteBuilder member;
    final Outline outline;
    List<String> names = Collections.emptyList();
    List<Place> fields = Collections.emptyList();

    Place(String path, String key) {
      this.path = path;
      member = JsonOutput.member(key);
      outline = Outline.unknown(path);
    }
  }
}
