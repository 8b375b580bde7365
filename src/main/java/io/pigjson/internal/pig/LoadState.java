package io.pigjson.internal.pig;

import io.pigjson.internal.hadoop.Serial;
import io.pigjson.internal.read.ReadPlan;
import io.pigjson.internal.schema.Type;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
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
  int @Nullable [] columns;
  final HashMap<Integer, Set<String>> mapKeys = new HashMap<>();
  PartitionFilter filter = PartitionFilter.UNKNOWN;
  boolean wholeFiles;

  /** The input, once a job that reads it has been set up. */
  @Nullable String location;

  private transient @Nullable String saved;

  /**
   * The states of the LOADs that have these arguments. The key is not the loader's class, whose
   * entries Tez would give only to the vertex that has the LOAD.
   */
  private static Properties states(String arguments) {
    return UDFContext.getUDFContext().getUDFProperties(LoadState.class, new String[] {arguments});
  }

  /** The saved state: this object, unless another loader has saved one since. */
  LoadState refresh(String arguments, String signature) {
    String latest = states(arguments).getProperty(signature);
    if (Objects.equals(latest, saved)) {
      return this;
    }
    LoadState state = latest == null ? new LoadState() : Serial.decode(latest, LoadState.class);
    state.saved = latest;
    return state;
  }

  void save(String arguments, String signature) {
    saved = Serial.encode(this);
    states(arguments).setProperty(signature, saved);
  }

  /**
   * The signature of the LOAD that reads a location, or null if there is none. A merge join makes
   * its right side's loader without one, though it has pruned that loader's columns.
   */
  static @Nullable String findSignature(String arguments, String location) throws IOException {
    Configuration task = UDFContext.getUDFContext().getJobConf();
    List<String> found = new ArrayList<>();
    for (String signature : states(arguments).stringPropertyNames()) {
      if (location.equals(new LoadState().refresh(arguments, signature).location)) {
        found.add(signature);
      }
    }
    if (found.size() > 1 && task != null) {
      found.remove(task.get("pig.loader.signature")); // the left side's
    }
    if (found.stream().map(states(arguments)::getProperty).distinct().count() > 1) {
      throw new IOException(
          "Pig does not say which of the script's LOADs of "
              + location
              + " is the right side of its merge join. Give that one an option of its own, such as"
              + " -layout auto.");
    }
    return found.isEmpty() ? null : found.get(0);
  }
}
