package io.pigjson.internal.values;

import io.pigjson.internal.column.Column;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.Type;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes maps of which a script looks up only some keys.
 *
 * <p>Pig's list of those keys cannot be trusted: it overlooks a map that is also flattened, cast,
 * made DISTINCT or passed as a UDF's second argument. So a map keeps its text, and decodes the rest
 * of itself if it is asked for anything else.
 */
final class PrunedMapMaker implements ValueMaker {
  private final Column column;
  private final Type type;
  private final ValueModel model;
  private final ValueMaker wanted;
  private final Set<String> keys;
  private final Supplier<Options> optionsOfBatch;
  private @Nullable Options parserOptions;
  private @Nullable TextParser parser;

  PrunedMapMaker(
      Type type, Column column, Makers makers, Set<String> keys, Supplier<Options> options) {
    this.column = column;
    this.type = type;
    model = makers.model;
    this.keys = keys;
    optionsOfBatch = options;
    wanted = makers.of(type, column.child(0));
  }

  @Override
  public @Nullable Object[] make(int from, int to) {
    Column all = column.child(1);
    Options options = optionsOfBatch.get();
    @Nullable Object[] maps = wanted.make(from, to);
    for (int row = from; row < to; row++) {
      Object entries = maps[row - from];
      if (entries != null) {
        byte[] text = Arrays.copyOfRange(all.bytes(), all.start(row), all.start(row + 1));
        maps[row - from] = new PrunedMap(entries, text, options);
      }
    }
    return maps;
  }

  /** Synchronized, as Pig spills bags on another thread. */
  private synchronized @Nullable Object decodeAll(byte[] text, Options options) {
    if (parser == null || parserOptions == null || !options.equals(parserOptions)) {
      parser = TextParser.ofValue(type, options, model);
      parserOptions = options;
    }
    try {
      return parser.parse(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  @SuppressWarnings("unchecked") // the makers of maps make no other kind
  private static Map<String, @Nullable Object> asMap(@Nullable Object map) {
    return map == null ? MapMaker.newMap(0) : (Map<String, @Nullable Object>) map;
  }

  private final class PrunedMap extends AbstractMap<String, @Nullable Object> {
    private final Options options;
    private Map<String, @Nullable Object> entries;

    /** Null once {@link #entries} are complete. */
    private byte @Nullable [] text;

    PrunedMap(Object wantedEntries, byte[] text, Options options) {
      this.entries = asMap(wantedEntries);
      this.text = text;
      this.options = options;
    }

    private synchronized Map<String, @Nullable Object> all() {
      if (text != null) {
        entries = asMap(decodeAll(text, options));
        text = null;
      }
      return entries;
    }

    @Override
    public @Nullable Object get(Object key) {
      return (keys.contains(key) ? entries : all()).get(key);
    }

    @Override
    public boolean containsKey(Object key) {
      return all().containsKey(key);
    }

    @Override
    public @Nullable Object put(String key, @Nullable Object value) {
      return all().put(key, value);
    }

    @Override
    public Set<Map.Entry<String, @Nullable Object>> entrySet() {
      return all().entrySet();
    }
  }
}
