package io.pigjson.internal.schema;

import java.io.Serializable;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A field of a struct: the name that users see, the JSON key that fills it, and its type. */
public final class Field implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Which keys may fill a field. */
  public enum Match {
    /** Its key or, in an object without it, one that differs in case and punctuation alone. */
    OPEN,
    /** Its key alone. */
    EXACT,
    /** Its key, which a file's head showed in place of the name. A rival key is an error. */
    NEAR
  }

  private final String name;
  private final String key;
  private final Type type;
  private final Match match;
  private final boolean named;
  private final boolean required;

  private Field(String name, String key, Type type, Match match, boolean named, boolean required) {
    this.name = name;
    this.key = key;
    this.type = type;
    this.match = match;
    this.named = named;
    this.required = required;
  }

  public static Field of(String name, Type type) {
    return new Field(name, name, type, Match.OPEN, true, false);
  }

  /** A field that Pig knows by position alone; {@link Type#struct} gives it a stand-in name. */
  public static Field unnamed(Type type) {
    return new Field("", "", type, Match.OPEN, false, false);
  }

  /**
   * A field as Pig describes it. Pig lets the fields of a nested tuple share a name; one whose name
   * is among the {@code earlier} ones, to which it is added, counts as unnamed.
   */
  public static Field fromPig(@Nullable String name, Type type, Set<String> earlier) {
    return name != null && earlier.add(name) ? of(name, type) : unnamed(type);
  }

  public String name() {
    return name;
  }

  public String key() {
    return key;
  }

  public Type type() {
    return type;
  }

  public Match match() {
    return match;
  }

  public boolean isNamed() {
    return named;
  }

  /** Whether a record is refused when this field is null. */
  public boolean isRequired() {
    return required;
  }

  public Field withName(String newName) {
    return new Field(newName, key, type, match, named, required);
  }

  public Field withKey(String newKey, Match newMatch) {
    return new Field(name, newKey, type, newMatch, named, required);
  }

  public Field withType(Type newType) {
    return new Field(name, key, newType, match, named, required);
  }

  public Field asRequired() {
    return new Field(name, key, type, match, named, true);
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Field)) {
      return false;
    }
    Field that = (Field) other;
    return name.equals(that.name)
        && key.equals(that.key)
        && type.equals(that.type)
        && match == that.match
        && named == that.named
        && required == that.required;
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, key, type);
  }
}
