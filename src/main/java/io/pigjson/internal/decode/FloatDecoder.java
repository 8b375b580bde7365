package io.pigjson.internal.decode;

import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.text.JsonCursor;
import java.math.BigDecimal;
import org.apache.arrow.memory.util.Float16;
import org.jspecify.annotations.Nullable;

/** Floating-point numbers of 16, 32 and 64 bits, each rounded once, from the digits. */
final class FloatDecoder extends ScalarDecoder {
  private static final double LARGEST_HALF = 65_504;

  private final Kind kind;

  FloatDecoder(Slot slot, Kind kind) {
    super(slot);
    this.kind = kind;
  }

  @Override
  int decode(JsonCursor json, int at) {
    int end = scanNumber(json, at);
    if (end >= 0) {
      int quote = json.byteAt(at) == '"' ? 1 : 0;
      if (kind == Kind.FLOAT64) {
        double value = json.number().toDouble(json.bytes(), at + quote, end - quote);
        if (Double.isFinite(value)) {
          column.appendFixed(Double.doubleToRawLongBits(value));
          return end;
        }
      } else if (kind == Kind.FLOAT32) {
        float value = json.number().toFloat(json.bytes(), at + quote, end - quote);
        if (Float.isFinite(value)) {
          column.appendFixed(Float.floatToRawIntBits(value));
          return end;
        }
      }
    }
    return decodeAsText(json, at);
  }

  @Override
  @Nullable String append(String text, boolean quoted) {
    boolean named = text.equals("NaN") || text.equals("Infinity") || text.equals("-Infinity");
    if (!named && !isNumber(text)) {
      return wanted();
    }
    double value = kind == Kind.FLOAT32 ? Float.parseFloat(text) : Double.parseDouble(text);
    if (kind == Kind.FLOAT16 && Double.isFinite(value)) {
      value = roundToHalf(value, text);
    }
    if (!named && Double.isInfinite(value)) {
      return wanted();
    }
    column.appendFixed(
        kind == Kind.FLOAT64
            ? Double.doubleToRawLongBits(value)
            : kind == Kind.FLOAT32
                ? Float.floatToRawIntBits((float) value)
                : Float16.toFloat16((float) value));
    return null;
  }

  private static double roundToHalf(double value, String text) {
    double step = Math.scalb(1.0, Math.max(Math.getExponent(value), -14) - 10);
    double steps = value / step;
    if (Math.abs(steps % 1) == 0.5) {
      // The double is a tie, but the digits may lie to one side of it.
      steps += new BigDecimal(text).compareTo(new BigDecimal(value)) * 0.25;
    }
    double rounded = Math.rint(steps) * step;
    return Math.abs(rounded) > LARGEST_HALF ? Double.POSITIVE_INFINITY : rounded;
  }

  @Override
  String wanted() {
    return (kind == Kind.FLOAT16 ? "float16" : kind.pigType().word()) + ": a number in its range";
  }
}
