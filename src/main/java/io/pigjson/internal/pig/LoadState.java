package io.pigjson.internal.pig;

import io.pigjson.internal.hadoop.Serial;
import io.pigjson.internal.read.ReadPlan;
import io.pigjson.internal.schema.Type;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/** What Pig has told one LOAD. Pig makes many loaders for it, which meet in the UDFContext. */
final class LoadState implements Serializable {
  private static final long serialVersionUID = 1L;

  @Nullable Type scriptSchema;

  /** Null, or made without the input, while the input does not exist. */
  @Nullable ReadPlan plan;

  boolean inputWasMissing;

  /** Whether Pig was given no schema; see {@link LateNames}. */
  boolean nameless;

  final Pushdown pushdown = new Pushdown();
  boolean wholeFiles;

  /** The input, once a job that reads it has been set up. */
  @Nullable String location;

  /**
   * The states of the LOADs that have these arguments. The key is not the loader's class, whose
   * entries Tez would give only to the vertex that has the LOAD.
   */
  private static Properties states(String arguments) {
    return UDFContext.getUDFContext().getUDFProperties(LoadState.class, new String[] {arguments});
  }

  /** The state that all the loaders of one LOAD share in this process. */
  static LoadState of(String arguments, String signature) {
    Object entry = states(arguments).compute(signature, (key, found) -> Entry.of(found));
    return ((Entry) entry).state;
  }

  /**
   * The signature of the LOAD that reads a location, or null if there is none. A merge join makes
   * its right side's loader without one, though it has pruned that loader's columns.
   */
  static @Nullable String findSignature(String arguments, String location) throws IOException {
    Configuration task = UDFContext.getUDFContext().getJobConf();
    List<String> found = new ArrayList<>();
    for (Object signature : states(arguments).keySet().toArray()) {
      if (location.equals(of(arguments, (String) signature).location)) {
        found.add((String) signature);
      }
    }
    if (found.size() > 1 && task != null) {
      found.remove(task.get("pig.loader.signature")); // the left side's
    }
    if (found.stream().map(each -> Serial.encode(of(arguments, each))).distinct().count() > 1) {
      throw new IOException(
          "Pig does not say which of the script's LOADs of "
              + location
              + " is the right side of its merge join. Give that one an option of its own, such as"
              + " -layout auto.");
    }
    return found.isEmpty() ? null : found.get(0);
  }

  /**
   * A state in the UDFContext. It travels as text, because Pig may read the context in a place that
   * cannot see our classes.
   */
  private static final class Entry implements Serializable {
    private static final long serialVersionUID = 1L;

    final LoadState state;

    private Entry(LoadState state) {
      this.state = state;
    }

    static Entry of(@Nullable Object found) {
      if (found instanceof Entry) {
        return (Entry) found;
      }
      return new Entry(
          found == null ? new LoadState() : Serial.decode((String) found, LoadState.class));
    }

    private Object writeReplace() {
      return Serial.encode(state);
    }
  }
}
