package io.pigjson.internal.pig;

import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import java.time.ZoneId;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Options inside Pig: the defaults that its properties give, and getting a mistake seen. */
public final class PigOptions {
  private PigOptions() {}

  /**
   * Parses a function's arguments. Pig reports a constructor's failure as "could not instantiate"
   * and leaves the reason in a log file, so it is logged here too.
   */
  public static Options parse(Supplier<Options> parser) {
    try {
      return parser.get();
    } catch (IllegalArgumentException e) {
      LoggerFactory.getLogger("io.pigjson.Options").error("{}", e.getMessage());
      throw e;
    }
  }

  public static Options defaults(@Nullable Configuration conf) {
    String zone = conf == null ? "" : conf.get("pig.datetime.default.tz", "");
    // Joda-Time, which Pig uses, knows names such as EST that java.time only knows as short ids.
    return zone.isEmpty()
        ? Options.NONE
        : Options.NONE.with(Option.TIMEZONE, ZoneId.SHORT_IDS.getOrDefault(zone, zone));
  }
}
