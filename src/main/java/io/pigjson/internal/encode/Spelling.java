package io.pigjson.internal.encode;

import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.JsonOutput;
import io.pigjson.internal.text.Timestamp;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the writing options spell bytes and times. */
public final class Spelling {
  private final boolean base64;
  private final @Nullable DateTimeFormatter format;

  /** The zone in which a pattern with no offset shows a time, so that it reads back the same. */
  private final @Nullable ZoneId zone;

  public Spelling(Options options) {
    base64 = options.usesBase64();
    List<DateTimeFormatter> formats = options.timestampFormats();
    format = formats.isEmpty() ? null : formats.get(0);
    zone = format == null || showsOffset(format) ? null : options.zone();
  }

  private static boolean showsOffset(DateTimeFormatter format) {
    Instant noon = Instant.ofEpochSecond(43_200);
    return !format
        .format(noon.atZone(ZoneOffset.UTC))
        .equals(
            format.format(noon.atZone(ZoneOffset.UTC).withZoneSameLocal(ZoneOffset.ofHours(1))));
  }

  /** Writes bytes as text or as base64. {@code field} names them if they are not text. */
  public void writeBytes(JsonOutput out, byte[] bytes, int from, int to, String field)
      throws IOException {
    if (base64) {
      out.append('"');
      out.append(Base64.getEncoder().encode(Arrays.copyOfRange(bytes, from, to)));
      out.append('"');
    } else if (!out.writeUtf8(bytes, from, to)) {
      throw new IOException(
          "Field "
              + field
              + " holds bytes that are not UTF-8 text. Write them with -binary base64.");
    }
  }

  /**
   * Writes a time.
   *
   * @param fractionDigits how many digits of a second ISO 8601 shows
   * @param offset seconds east of UTC, or {@link Timestamp#NO_OFFSET} for a time with no zone
   */
  public void writeTime(
      JsonOutput out, long epochSecond, int nanos, int fractionDigits, int offset) {
    int known = offset == Timestamp.NO_OFFSET ? 0 : offset;
    if (format == null) {
      out.writeTimestamp(epochSecond + known, nanos, fractionDigits, offset);
    } else {
      ZoneId shown = zone == null ? ZoneOffset.ofTotalSeconds(known) : zone;
      out.writeString(format.format(Instant.ofEpochSecond(epochSecond, nanos).atZone(shown)));
    }
  }
}
