package io.pigjson.internal.values;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The classes of the values that Java has no one class for. Numbers, text, booleans and maps are
 * Java's own in every model. Each list passed in is new, and the model's to keep.
 */
public interface ValueModel {
  /** A record or a nested struct; {@code names} may be shorter than an untyped one's values. */
  Object struct(List<String> names, List<@Nullable Object> values);

  /** A list of structs, or of what {@link #element} returned. */
  Object list(List<@Nullable Object> elements);

  /** What a list holds for a value that is not a struct. */
  @Nullable Object element(@Nullable Object value);

  /** What a list of structs with these fields holds for a null. */
  @Nullable Object nullElement(List<String> names);

  Object bytes(byte[] bytes);

  Object dateTime(long epochMillis, int offsetSeconds);
}
