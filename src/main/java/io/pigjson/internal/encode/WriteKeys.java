package io.pigjson.internal.encode;

import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.KeyOverrides;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The key that each field is written under, and the options that read such output back. */
public final class WriteKeys {
  private static final Option[] NEEDED_TO_READ = {
    Option.AS_MAP, Option.BARE_ARRAYS, Option.BINARY, Option.TIMESTAMP_FORMAT
  };

  private WriteKeys() {}

  /** The schema with the keys that {@code -key} and {@code -shortNames} ask for. */
  public static Type apply(Type schema, Options options) {
    Type keyed = KeyOverrides.apply(schema, options.keys());
    return options.has(Option.SHORT_NAMES) ? keyed.mapStructs(WriteKeys::shorten) : keyed;
  }

  private static Type shorten(Type struct) {
    Map<String, Integer> uses = new HashMap<>();
    struct.fields().forEach(field -> uses.merge(shortKey(field), 1, Integer::sum));
    List<Field> fields = new ArrayList<>();
    for (Field field : struct.fields()) {
      boolean unique = uses.getOrDefault(shortKey(field), 0) == 1;
      fields.add(unique ? field.withKey(shortKey(field), field.match()) : field);
    }
    return Type.struct(fields);
  }

  private static String shortKey(Field field) {
    return field.match() == Field.Match.EXACT ? field.key() : field.key().replaceFirst(".*::", "");
  }

  /** The options that undo the writing options; none if plain reading does. */
  public static Options forReading(@Nullable Type schema, Options written) {
    Options options = Options.NONE;
    for (Option option : NEEDED_TO_READ) {
      if (written.has(option)) {
        options = options.with(option, written.get(option, ""));
      }
    }
    if (written.has(Option.TIMESTAMP_FORMAT)) {
      options = options.with(Option.TIMEZONE, written.zone().getId());
    }
    return schema == null ? options : withKeys(options, apply(schema, written), "");
  }

  private static Options withKeys(Options options, Type type, String prefix) {
    if (type.kind() == Kind.LIST || type.kind() == Kind.MAP) {
      return withKeys(options, type.element(), prefix);
    }
    Options result = options;
    for (Field field : type.fields()) {
      if (!field.key().equals(field.name())) {
        result = result.with(Option.KEY, prefix + field.name() + "=" + field.key());
      }
      result = withKeys(result, field.type(), prefix + field.name() + ".");
    }
    return result;
  }
}
