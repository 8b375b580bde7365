package io.pigjson.internal.decode;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.Timestamp;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.format.SignStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads every spelling of a date-time into one reused {@link Timestamp}, as the options say. */
public final class TimeReader {
  /** Numbers in this range are milliseconds (1973 to 5138); as any other unit they are unlikely. */
  static final long FIRST_MILLIS = 100_000_000_000L;

  static final long LAST_MILLIS = 100_000_000_000_000L;

  /** A million years, in seconds: inside what Joda-Time and java.time hold. */
  private static final BigDecimal FARTHEST = BigDecimal.valueOf(31_557_600_000_000L);

  private final Timestamp time = new Timestamp();

  /** The digits of a second that a number has under {@code -epoch}; below 0 without it. */
  final int epochDigits;

  private final List<DateTimeFormatter> patterns;
  private final ZoneId zone;
  private final ByteBuilder scratch = new ByteBuilder();

  public TimeReader(Options options) {
    patterns = options.timestampFormats();
    zone = options.zone();
    epochDigits = 3 * Arrays.asList("s", "ms", "us", "ns").indexOf(options.get(Option.EPOCH));
  }

  /** Whether the user's patterns must see a value first: yyyy-dd-MM also looks like ISO. */
  public boolean hasPatterns() {
    return !patterns.isEmpty();
  }

  /** The time last read. */
  public Timestamp time() {
    return time;
  }

  /** Reads a text by the user's patterns alone. */
  public boolean readByPattern(String text) {
    return parse(text, patterns);
  }

  /** Reads a text. Returns null, or what would make it a date-time. */
  @Nullable String read(String text, boolean quoted) {
    if ((quoted || epochDigits < 0) && readByPattern(text)) {
      return null;
    }
    BigDecimal number = ScalarDecoder.exactNumber(text);
    if (number != null) {
      // In quotes, 12 or 14 digits are as likely to be yyyyMMddHHmm or yyyyMMddHHmmss.
      boolean isMillis =
          number.compareTo(BigDecimal.valueOf(FIRST_MILLIS)) >= 0
              && number.compareTo(BigDecimal.valueOf(LAST_MILLIS)) <= 0
              && (!quoted || number.precision() - number.scale() == 13);
      return epochDigits >= 0 || isMillis
          ? readEpoch(number.scaleByPowerOfTen(epochDigits < 0 ? -3 : -epochDigits))
          : "a number needs -epoch s, ms, us or ns, or a -timestampFormat";
    }
    scratch.setSize(0);
    scratch.append(text.getBytes(UTF_8));
    scratch.append('"');
    return time.scan(scratch.bytes(), 0) == scratch.size() - 1 || parse(text, RareIso.FORMATS)
        ? null
        : "ISO 8601, or a spelling that a -timestampFormat describes";
  }

  private @Nullable String readEpoch(BigDecimal seconds) {
    if (seconds.abs().compareTo(FARTHEST) > 0) {
      return "a time within a million years; is the -epoch unit right?";
    }
    BigDecimal whole = seconds.setScale(0, RoundingMode.FLOOR);
    time.set(whole.longValue(), seconds.subtract(whole).scaleByPowerOfTen(9).intValue(), 0);
    return null;
  }

  private boolean parse(String text, List<DateTimeFormatter> formats) {
    for (DateTimeFormatter format : formats) {
      try {
        if (set(format.parse(text), text)) {
          return true;
        }
      } catch (DateTimeException otherSpelling) {
        // The next format may fit.
      }
    }
    return false;
  }

  private boolean set(TemporalAccessor parsed, String text) {
    LocalDate date = parsed.query(TemporalQueries.localDate());
    LocalTime clock = parsed.query(TemporalQueries.localTime());
    boolean partOfAClock =
        clock == null
            && Arrays.stream(ChronoField.values())
                .anyMatch(unit -> unit.isTimeBased() && parsed.isSupported(unit));
    if (date == null || partOfAClock || Math.abs(date.getYear()) > 1_000_000) {
      return false;
    }
    LocalDateTime local = date.atTime(clock == null ? LocalTime.MIDNIGHT : clock);
    ZoneOffset offset = parsed.query(TemporalQueries.offset());
    ZoneId named = parsed.query(TemporalQueries.zoneId());
    if (offset == null && named != null) {
      ZonedDateTime zoned = ZonedDateTime.from(clock == null ? local.atZone(named) : parsed);
      if (!namesZone(text, zoned)) {
        return false;
      }
      local = zoned.toLocalDateTime();
      offset = zoned.getOffset();
    }
    time.set(
        local.toEpochSecond(ZoneOffset.UTC),
        local.get(ChronoField.NANO_OF_SECOND),
        offset == null ? Timestamp.NO_OFFSET : offset.getTotalSeconds());
    return true;
  }

  /** The JDK takes EST for New York, also in July, and IST for Iceland. Neither reads back. */
  private static boolean namesZone(String text, ZonedDateTime time) {
    String lower = text.toLowerCase(Locale.ROOT);
    return Stream.of("VV", "z", "zzzz")
        .map(pattern -> DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH).format(time))
        .anyMatch(name -> lower.contains(name.toLowerCase(Locale.ROOT)));
  }

  /** The offset of the time last read: its own, else that of {@code -timezone} at that time. */
  int offset() {
    if (time.offset() != Timestamp.NO_OFFSET) {
      return time.offset();
    } else if (zone instanceof ZoneOffset) {
      return ((ZoneOffset) zone).getTotalSeconds();
    }
    LocalDateTime local = LocalDateTime.ofEpochSecond(time.localSeconds(), 0, ZoneOffset.UTC);
    return zone.getRules().getOffset(local).getTotalSeconds();
  }

  /** The forms of ISO 8601 that {@link Timestamp} does not scan. Loaded on first use. */
  private static final class RareIso {
    static final List<DateTimeFormatter> FORMATS =
        Arrays.asList(
            DateTimeFormatter.ISO_DATE_TIME,
            new DateTimeFormatterBuilder()
                .appendValue(ChronoField.YEAR, 5, 9, SignStyle.NORMAL)
                .appendPattern("-MM-dd'T'HH:mm:ss.SSSXXX")
                .toFormatter(Locale.ROOT)
                .withResolverStyle(ResolverStyle.STRICT),
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss[XX][X]", Locale.ROOT)
                .withResolverStyle(ResolverStyle.STRICT));
  }
}
