package io.pigjson.internal.read;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.column.Target;
import io.pigjson.internal.decode.RecordSchema;
import io.pigjson.internal.decode.RecordSchema.Origin;
import io.pigjson.internal.decode.RecordSchema.Source;
import io.pigjson.internal.infer.Sample;
import io.pigjson.internal.input.Listing;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.KeyOverrides;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.PigSchemaParser;
import io.pigjson.internal.schema.PigType;
import io.pigjson.internal.schema.SchemaMerger;
import io.pigjson.internal.schema.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides where the schema comes from. The first that there is wins: the caller's own, {@code
 * -schema}, {@code -schemaFile}, the sidecars, a script's {@code AS}, inference.
 */
public final class Planner {
  private final Options options;
  private final Target target;
  private final Input input;
  private @Nullable Type given;
  private @Nullable Type scriptSchema;
  private boolean scriptTypesFixed;

  // What has been decided.
  private Origin origin = Origin.DECLARED;
  private boolean sampled;
  private @Nullable Listing partitioned;

  public Planner(Options options, Target target, Input input) {
    this.options = options;
    this.target = target;
    this.input = input;
  }

  /** A schema that the caller has as an object. */
  public Planner withSchema(@Nullable Type schema) {
    given = schema;
    return this;
  }

  /** The {@code AS} clause of a LOAD, which lists the added fields too. */
  public Planner withScriptSchema(@Nullable Type schema) {
    scriptSchema = schema;
    return this;
  }

  /**
   * Pig has already taken the {@code AS} clause for the schema, as the input did not exist then. A
   * sidecar that is there now can only give the keys.
   */
  public Planner withScriptTypesFixed(boolean fixed) {
    scriptTypesFixed = fixed;
    return this;
  }

  /** The plan, or null if it depends on an input that does not exist yet. */
  public @Nullable ReadPlan plan() throws IOException {
    Type declared = declared();
    Type fields =
        options.has(Option.AS_MAP)
            ? oneMap(declared)
            : declared != null ? withKeysAndInferred(declared) : fromInput();
    return fields == null ? null : new ReadPlan(addFields(fields), options, Options.NONE, sampled);
  }

  private @Nullable Type declared() throws IOException {
    String text = options.get(Option.SCHEMA);
    String file = options.get(Option.SCHEMA_FILE);
    if (given != null) {
      return given;
    } else if (text != null) {
      return PigSchemaParser.parse(text);
    }
    return file == null ? null : SchemaFiles.read(input.schemaFile(file), target);
  }

  private Type oneMap(@Nullable Type declared) throws IOException {
    Type schema = declared;
    Listing listing = declared == null ? input.listing() : null;
    partitioned = scriptSchema == null ? listing : null;
    if (listing != null && wasStoredAsMap(listing) && !scriptTypesFixed) {
      schema = SchemaFiles.merge(listing.sidecars());
    } else if (declared == null && scriptSchema != null) {
      // Left untyped, the field is a bytearray to Pig, and takes the loader's own type.
      Type named = withoutAddedFields(scriptSchema);
      schema = isOneMap(named) ? named : null;
    }
    if (schema == null) {
      return Type.struct(Collections.singletonList(Field.of("json", Type.of(Kind.ANY_MAP))));
    } else if (!isOneMap(schema)) {
      throw new IllegalArgumentException("-asMap takes no schema, or one that is a single map");
    }
    return schema;
  }

  static boolean isOneMap(Type schema) {
    return schema.fields().size() == 1
        && schema.fields().get(0).type().kind().pigType() == PigType.MAP;
  }

  private static boolean wasStoredAsMap(Listing listing) {
    Predicate<Part> asMap = part -> part.storedOptions().has(Option.AS_MAP);
    return !listing.sidecars().isEmpty() && listing.parts().stream().anyMatch(asMap);
  }

  private @Nullable Type withKeysAndInferred(Type declared) throws IOException {
    Type schema = KeyOverrides.apply(declared, options.keys());
    if (!options.is(Option.UNEXPECTED_FIELDS, "infer")) {
      return schema;
    }
    Listing listing = input.listing();
    return listing == null ? null : extend(schema, listing.parts());
  }

  private @Nullable Type fromInput() throws IOException {
    Listing listing = input.listing();
    boolean described = listing != null && !listing.sidecars().isEmpty();
    if (listing != null && described && scriptSchema != null && scriptTypesFixed) {
      Type stored = SchemaFiles.merge(listing.sidecars());
      return KeyOverrides.apply(
          SchemaMerger.rename(stored, withoutAddedFields(scriptSchema)), options.keys());
    } else if (listing != null && described) {
      partitioned = listing;
      Type stored = KeyOverrides.apply(SchemaFiles.merge(listing.sidecars()), options.keys());
      // Files that no sidecar describes may have keys of their own, which must not be lost.
      boolean infers = options.is(Option.UNEXPECTED_FIELDS, "infer");
      List<Part> unknown = infers ? listing.parts() : listing.undescribedParts();
      boolean extend = infers || (!unknown.isEmpty() && !options.has(Option.UNEXPECTED_FIELDS));
      return extend && !wasStoredAsMap(listing) ? extend(stored, unknown) : stored;
    } else if (scriptSchema != null) {
      if (options.is(Option.UNEXPECTED_FIELDS, "infer")) {
        throw new IllegalArgumentException(
            "AS fixes the number of fields, so -unexpectedFields infer can append none. Give the"
                + " schema as the loader's first argument.");
      }
      return KeyOverrides.apply(withoutAddedFields(scriptSchema), options.keys());
    } else if (listing == null) {
      return null;
    }
    partitioned = listing;
    origin = Origin.INFERRED;
    Sample sample = sample(listing.parts());
    if (sample.isEmpty()) {
      throw new BadInputException(
          input.name()
              + " has no records and no .pig_schema, so there is no schema to infer. Declare one"
              + " to read it as an empty relation.");
    }
    return KeyOverrides.apply(sample.infer(target), options.keys());
  }

  private Type extend(Type schema, List<Part> parts) throws IOException {
    origin = Origin.EXTENDED;
    return sample(parts).extend(schema, target);
  }

  private Sample sample(List<Part> parts) throws IOException {
    Sample sample = Sample.of(parts, options);
    sampled = !sample.isComplete();
    return sample;
  }

  private Type withoutAddedFields(Type script) {
    List<Field> fields = script.fields();
    int first = Math.min(tags().size(), fields.size());
    int end = Math.max(first, fields.size() - (options.has(Option.REST) ? 1 : 0));
    return Type.struct(fields.subList(first, end));
  }

  private List<Source> tags() {
    List<Source> tags = new ArrayList<>();
    if (options.has(Option.TAG_FILE)) {
      tags.add(Source.FILE_NAME);
    }
    if (options.has(Option.TAG_PATH)) {
      tags.add(Source.FILE_PATH);
    }
    return tags;
  }

  private static Field added(String name, Kind kind, Option option, List<Field> others) {
    if (others.stream().anyMatch(field -> field.name().equals(name))) {
      throw new IllegalArgumentException(
          option.spelling() + " adds the field " + name + ", which the schema already has");
    }
    return Field.of(name, Type.of(kind));
  }

  /** Puts the tags before the record's own fields, and partitions and the rest after them. */
  private RecordSchema addFields(Type own) {
    List<Source> sources = tags();
    List<Field> fields = new ArrayList<>();
    for (Source tag : sources) {
      String name = tag == Source.FILE_NAME ? "INPUT_FILE_NAME" : "INPUT_FILE_PATH";
      fields.add(
          added(
              name,
              Kind.STRING,
              tag == Source.FILE_NAME ? Option.TAG_FILE : Option.TAG_PATH,
              own.fields()));
    }
    fields.addAll(own.fields());
    boolean asMap = options.has(Option.AS_MAP);
    sources.addAll(Collections.nCopies(own.fields().size(), asMap ? Source.RECORD : Source.KEY));
    List<Field> partitions = new ArrayList<>();
    for (String name :
        partitioned == null ? Collections.<String>emptySet() : partitioned.partitionNames()) {
      if (own.fields().stream().noneMatch(field -> PartReader.isFilledBy(field, name))) {
        partitions.add(Field.of(name, Type.of(Kind.STRING)));
        sources.add(Source.PARTITION);
      }
    }
    fields = target.append(fields, partitions);
    String rest = options.get(Option.REST);
    if (rest != null) {
      fields.add(added(rest, Kind.ANY_MAP, Option.REST, fields));
      sources.add(Source.REST);
    }
    return new RecordSchema(Type.struct(fields), sources, origin, target);
  }
}
