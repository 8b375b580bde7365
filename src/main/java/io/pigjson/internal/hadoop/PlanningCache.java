package io.pigjson.internal.hadoop;

import io.pigjson.internal.input.FileNode;
import io.pigjson.internal.input.Listing;
import io.pigjson.internal.read.Input;
import io.pigjson.internal.read.ReadPlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps listings, and the plans made from them, while Pig parses a script again and again.
 *
 * <p>It is static because Pig clears its UDFContext at each parse. A listing is reused for a minute
 * if a spot check finds it unchanged, and a plan for as long as a new listing is the same. Splits
 * are never made from here, so a stale entry cannot lose a file.
 */
public final class PlanningCache {
  private static final int INPUTS_KEPT = 32;
  private static final int WITNESSES = 64;
  private static final long LIFE = TimeUnit.MINUTES.toNanos(1);
  private static final Map<String, Snapshot> SNAPSHOTS = new LinkedHashMap<>(16, 0.75f, true);

  private PlanningCache() {}

  /** Makes a plan from an input. */
  public interface Planning {
    @Nullable ReadPlan plan(Input input) throws IOException;
  }

  /** The listing of an input, or null if it does not exist. {@code key} tells inputs apart. */
  public static @Nullable Listing listing(String key, HadoopInput input) throws IOException {
    Snapshot snapshot = snapshot(key, input);
    return snapshot == null ? null : snapshot.listing;
  }

  /** The plan that {@code planning} makes of an input, which {@code planKey} must determine. */
  public static @Nullable ReadPlan plan(
      String key, HadoopInput input, String planKey, Planning planning) throws IOException {
    Snapshot snapshot = snapshot(key, input);
    if (snapshot == null) {
      return planning.plan(input);
    }
    ReadPlan plan = snapshot.plans.get(planKey);
    if (plan == null) {
      plan = planning.plan(input.listedAs(snapshot.listing));
    }
    if (plan != null) {
      snapshot.plans.put(planKey, plan);
    }
    return plan;
  }

  private static @Nullable Snapshot snapshot(String key, HadoopInput input) throws IOException {
    Snapshot old;
    synchronized (SNAPSHOTS) {
      old = SNAPSHOTS.get(key);
    }
    if (old != null
        && System.nanoTime() - old.taken < LIFE
        && old.witnesses.stream().allMatch(HadoopFile::isUnchanged)) {
      return old;
    }
    Listing listing = input.listing();
    if (listing == null) {
      return null;
    }
    Snapshot fresh = new Snapshot(listing, input.witnesses(WITNESSES));
    if (old != null && fingerprint(old.listing).equals(fingerprint(listing))) {
      fresh.plans.putAll(old.plans);
    }
    synchronized (SNAPSHOTS) {
      SNAPSHOTS.put(key, fresh);
      if (SNAPSHOTS.size() > INPUTS_KEPT) {
        SNAPSHOTS.remove(SNAPSHOTS.keySet().iterator().next());
      }
    }
    return fresh;
  }

  private static List<String> fingerprint(Listing listing) {
    List<String> entries = new ArrayList<>();
    for (FileNode node : listing.visited()) {
      entries.add(
          node.isDirectory()
              ? node.path()
              : node.path() + " " + node.length() + " " + node.modified());
    }
    return entries;
  }

  private static final class Snapshot {
    final Listing listing;
    final List<HadoopFile> witnesses;
    final long taken = System.nanoTime();
    final Map<String, ReadPlan> plans = new ConcurrentHashMap<>();

    Snapshot(Listing listing, List<HadoopFile> witnesses) {
      this.listing = listing;
      this.witnesses = witnesses;
    }
  }
}
