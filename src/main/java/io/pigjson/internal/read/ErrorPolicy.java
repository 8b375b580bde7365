package io.pigjson.internal.read;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.decode.BatchBuilder;
import io.pigjson.internal.decode.Problem;
import io.pigjson.internal.decode.Problem.Effect;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Applies {@code -onError} and {@code -maxErrors} to the problems of each batch, and counts. */
public final class ErrorPolicy {
  /** Where the problems of a batch are. */
  public interface Origin {
    /** The place of a problem, for a message. */
    String describe(Problem problem);

    /** The problem has been skipped. */
    default void skipped(Problem problem) throws IOException {}
  }

  /** A share of fewer errors than this says little. */
  private static final int FEWEST_FOR_A_SHARE = 100;

  private final Counts counts = new Counts();
  private final boolean skips;
  private final boolean sampled;
  private final String limit;
  private @Nullable String first;
  private long recordsWithErrors;

  public ErrorPolicy(Options options, boolean sampled) {
    this.skips = options.skipsErrors();
    this.sampled = sampled;
    this.limit = options.get(Option.MAX_ERRORS, "10%");
  }

  Counts counts() {
    return counts;
  }

  /** The first problem that was skipped, in words. */
  @Nullable String firstSkipped() {
    return first;
  }

  /** Counts a record that was read outside any batch. */
  public void countSoundRecord() {
    counts.records++;
  }

  /** Takes in a batch. Returns the failure that follows its rows, or null. */
  public @Nullable BadInputException account(BatchBuilder batch, Origin origin) throws IOException {
    counts.records += batch.rows();
    counts.surrogates += batch.surrogatesReplaced();
    long previous = -1;
    for (Problem problem : batch.problems()) {
      recordsWithErrors += problem.offset() == previous ? 0 : 1;
      previous = problem.offset();
      if (!skips || problem.effect() == Effect.FAILS_FILE) {
        return failure(problem, origin.describe(problem));
      } else if (problem.effect() == Effect.NULLS_VALUE) {
        counts.nulled++;
      } else {
        counts.dropped++;
      }
      if (first == null) {
        first = problem.describe(origin.describe(problem));
      }
      origin.skipped(problem);
    }
    return batch.problems().isEmpty() ? null : checkLimit();
  }

  private BadInputException failure(Problem problem, String place) {
    boolean pastSample = sampled && problem.effect() == Effect.NULLS_VALUE;
    return new BadInputException(
        problem.failure(place)
            + (pastSample ? " The schema is that of a sample: -sample all infers it from all." : "")
            + (skips && problem.field().isEmpty()
                ? " -onError skip cannot pass over this; see -layout if the file is JSON Lines."
                : ""));
  }

  private @Nullable BadInputException checkLimit() {
    long errors = counts.dropped + counts.nulled;
    long records = counts.records + counts.dropped;
    boolean past =
        limit.endsWith("%")
            ? errors >= FEWEST_FOR_A_SHARE
                && (double) recordsWithErrors * 100
                    > Double.parseDouble(limit.replace("%", "")) * (double) records
            : errors > Long.parseLong(limit);
    if (!past) {
      return null;
    }
    return new BadInputException(
        errors
            + " errors in "
            + records
            + " records is past -maxErrors "
            + limit
            + ". The first: "
            + first);
  }
}
