package io.pigjson.internal.read;

import io.pigjson.internal.decode.RecordSchema;
import io.pigjson.internal.options.Options;
import java.io.Serializable;
import java.util.Map;
import java.util.Set;

/** All that a task must know to read its part of an input. It is made once, on the front end. */
public final class ReadPlan implements Serializable {
  private static final long serialVersionUID = 1L;

  private final RecordSchema schema;
  private final Options options;
  private final Options defaults;
  private final boolean sampled;

  ReadPlan(RecordSchema schema, Options options, Options defaults, boolean sampled) {
    this.schema = schema;
    this.options = options;
    this.defaults = defaults;
    this.sampled = sampled;
  }

  public RecordSchema schema() {
    return schema;
  }

  /** The user's options. */
  public Options options() {
    return options;
  }

  /** The options for one file: the user's, then those it was stored with, then the defaults. */
  public Options options(Options stored) {
    return options.over(stored.over(defaults));
  }

  /** Whether the schema was inferred from less than the whole input. */
  boolean isSampled() {
    return sampled;
  }

  /** Only these fields are wanted and, of a map that {@code mapKeys} has, only those keys. */
  public ReadPlan project(int[] fields, Map<Integer, Set<String>> mapKeys) {
    return new ReadPlan(schema.project(fields, mapKeys), options, defaults, sampled);
  }

  /** The same plan with options that apply where neither the user nor a sidecar has a say. */
  public ReadPlan withDefaults(Options newDefaults) {
    return new ReadPlan(schema, options, newDefaults, sampled);
  }
}
