package io.pigjson.internal.pig;

import io.pigjson.internal.encode.Outline;
import io.pigjson.internal.encode.ValueEncoder;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.JsonOutput;
import java.io.IOException;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Writes Pig's values as JSON. */
public final class PigEncoder extends ValueEncoder {
  public PigEncoder(JsonOutput out, Options options) {
    super(out, options);
  }

  @Override
  protected boolean writeOwn(Object value, Outline outline) throws IOException {
    if (value instanceof DateTime) {
      DateTime time = (DateTime) value;
      long millis = time.getMillis();
      int nanos = (int) Math.floorMod(millis, 1000L) * 1_000_000;
      writeTime(Math.floorDiv(millis, 1000L), nanos, 3, time.getZone().getOffset(millis) / 1000);
    } else if (value instanceof DataByteArray) {
      write(((DataByteArray) value).get(), outline);
    } else if (value instanceof Tuple) {
      writeStruct(((Tuple) value).getAll(), outline);
    } else if (value instanceof DataBag) {
      writeList((DataBag) value, outline);
    } else {
      return false;
    }
    return true;
  }

  @Override
  protected @Nullable List<?> fieldsOf(@Nullable Object value) {
    return value == null ? null : ((Tuple) value).getAll();
  }
}
