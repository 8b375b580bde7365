package io.pigjson.internal.decode;

import io.pigjson.internal.column.Target;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.Type;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The fields of a row, what fills each of them, and which of them are wanted. */
public final class RecordSchema implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Who chose the fields. */
  public enum Origin {
    DECLARED,
    /** Declared, and then added to by inference. */
    EXTENDED,
    INFERRED
  }

  /** What fills a field. */
  public enum Source {
    /** A key of the record. */
    KEY,
    /** The whole record, under {@code -asMap}. */
    RECORD,
    /** A whole text, whatever value it holds. */
    VALUE,
    /** The record's undeclared keys, under {@code -rest}. */
    REST,
    FILE_NAME,
    FILE_PATH,
    /** A {@code name=value} directory. */
    PARTITION
  }

  private final Type type;
  private final Source[] sources;
  private final Origin origin;
  private final Target target;
  private final int[] wanted;
  private final HashMap<Integer, Set<String>> mapKeys = new HashMap<>();

  /** A schema of which every field is wanted. */
  public RecordSchema(Type type, List<Source> sources, Origin origin, Target target) {
    this(
        type,
        sources.toArray(new Source[0]),
        origin,
        target,
        IntStream.range(0, sources.size()).toArray(),
        new HashMap<>());
  }

  /** A schema for Pig that was declared, and that a record's keys fill. */
  public static RecordSchema declared(Type type) {
    List<Source> sources = Collections.nCopies(type.fields().size(), Source.KEY);
    return new RecordSchema(type, sources, Origin.DECLARED, Target.PIG);
  }

  private RecordSchema(
      Type type,
      Source[] sources,
      Origin origin,
      Target target,
      int[] wanted,
      Map<Integer, Set<String>> mapKeys) {
    this.type = type;
    this.sources = sources;
    this.origin = origin;
    this.target = target;
    this.wanted = wanted;
    mapKeys.forEach((field, keys) -> this.mapKeys.put(field, new HashSet<>(keys)));
  }

  /** Only these fields are wanted and, of a map that {@code keys} has, only those keys. */
  public RecordSchema project(int[] fields, Map<Integer, Set<String>> keys) {
    return new RecordSchema(type, sources, origin, target, fields.clone(), keys);
  }

  /** The same schema with one field filled from elsewhere. */
  public RecordSchema withSource(int field, Source source) {
    Source[] changed = sources.clone();
    changed[field] = source;
    return new RecordSchema(type, changed, origin, target, wanted, mapKeys);
  }

  /** The same schema with the fields of {@link #keyed} replaced, in order. */
  public RecordSchema withKeyed(Type keyed) {
    List<Field> fields = new ArrayList<>(type.fields());
    int next = 0;
    for (int i = 0; i < sources.length; i++) {
      if (sources[i] == Source.KEY) {
        fields.set(i, keyed.fields().get(next++));
      }
    }
    return withType(Type.struct(fields));
  }

  /** The same schema with all its fields replaced. */
  public RecordSchema withType(Type newType) {
    return new RecordSchema(newType, sources, origin, target, wanted, mapKeys);
  }

  public boolean hasSource(Source source) {
    return Arrays.asList(sources).contains(source);
  }

  /** All the fields, wanted or not. */
  public Type type() {
    return type;
  }

  /** The fields that the record's keys fill. */
  public Type keyed() {
    return select(IntStream.range(0, sources.length).filter(i -> sources[i] == Source.KEY));
  }

  /**
   * The wanted fields: those of a batch. A map of which only some keys are wanted is a struct of
   * those entries and of the whole map's JSON text.
   */
  public Type output() {
    List<Field> fields = new ArrayList<>(select(IntStream.of(wanted)).fields());
    for (int i = 0; i < wanted.length; i++) {
      if (mapKeys.containsKey(wanted[i])) {
        Field entries = Field.of("wanted", fields.get(i).type());
        Type both = Type.struct(Arrays.asList(entries, Field.of("all", Type.of(Kind.JSON))));
        fields.set(i, fields.get(i).withType(both));
      }
    }
    return Type.struct(fields);
  }

  private Type select(IntStream indexes) {
    List<Field> all = type.fields();
    List<Field> fields = new ArrayList<>();
    indexes.forEach(i -> fields.add(all.get(i)));
    return Type.struct(fields);
  }

  public Source source(int field) {
    return sources[field];
  }

  /** Whether a directory of the right name would fill a field. */
  public boolean mayBePartition(Field field) {
    Source source = sources[type.fields().indexOf(field)];
    return source == Source.KEY || source == Source.PARTITION;
  }

  /** The keys of the fields that partition directories fill. */
  public Set<String> partitionKeys() {
    Set<String> keys = new HashSet<>();
    for (int i = 0; i < sources.length; i++) {
      if (sources[i] == Source.PARTITION) {
        keys.add(type.fields().get(i).key());
      }
    }
    return keys;
  }

  public Origin origin() {
    return origin;
  }

  public Target target() {
    return target;
  }

  /** The index among all fields of each {@link #output} field. */
  public int[] wanted() {
    return wanted.clone();
  }

  /** Whether the script names the columns that it uses, and leaves some out. */
  boolean isProjected() {
    return wanted.length < sources.length;
  }

  /** The wanted keys of a map field, or null for all. */
  public @Nullable Set<String> mapKeys(int field) {
    return mapKeys.get(field);
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof RecordSchema)) {
      return false;
    }
    RecordSchema that = (RecordSchema) other;
    return type.equals(that.type)
        && Arrays.equals(sources, that.sources)
        && origin == that.origin
        && target == that.target
        && Arrays.equals(wanted, that.wanted)
        && mapKeys.equals(that.mapKeys);
  }

  @Override
  public int hashCode() {
    return Objects.hash(type, Arrays.hashCode(wanted));
  }
}
