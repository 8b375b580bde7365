package io.pigjson.mapreduce;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.WritableUtils;
import org.jspecify.annotations.Nullable;

/** A record's values in the shuffle and in sequence files: a tag byte, and then the value. */
final class WireFormat {
  private static final byte NULL = 0;
  private static final byte BOOLEAN = 1;
  private static final byte INT = 2;
  private static final byte LONG = 3;
  private static final byte FLOAT = 4;
  private static final byte DOUBLE = 5;
  private static final byte BIG_INTEGER = 6;
  private static final byte BIG_DECIMAL = 7;
  private static final byte TEXT = 8;
  private static final byte BYTES = 9;
  private static final byte TIME = 10;
  private static final byte RECORD = 11;
  private static final byte LIST = 12;
  private static final byte MAP = 13;

  private WireFormat() {}

  /** Writes a value. {@code field} names it if it cannot be written. */
  static void write(DataOutput out, @Nullable Object value, String field) throws IOException {
    if (value == null) {
      out.writeByte(NULL);
    } else if (value instanceof String) {
      out.writeByte(TEXT);
      writeText(out, (String) value);
    } else if (value instanceof Long) {
      out.writeByte(LONG);
      WritableUtils.writeVLong(out, (Long) value);
    } else if (value instanceof Integer) {
      out.writeByte(INT);
      WritableUtils.writeVInt(out, (Integer) value);
    } else if (value instanceof Double) {
      out.writeByte(DOUBLE);
      out.writeDouble((Double) value);
    } else if (value instanceof Float) {
      out.writeByte(FLOAT);
      out.writeFloat((Float) value);
    } else if (value instanceof Boolean) {
      out.writeByte(BOOLEAN);
      out.writeBoolean((Boolean) value);
    } else if (value instanceof BigInteger) {
      out.writeByte(BIG_INTEGER);
      writeBytes(out, ((BigInteger) value).toByteArray());
    } else if (value instanceof BigDecimal) {
      out.writeByte(BIG_DECIMAL);
      writeBytes(out, ((BigDecimal) value).unscaledValue().toByteArray());
      WritableUtils.writeVInt(out, ((BigDecimal) value).scale());
    } else if (value instanceof byte[]) {
      out.writeByte(BYTES);
      writeBytes(out, (byte[]) value);
    } else if (value instanceof OffsetDateTime) {
      OffsetDateTime time = (OffsetDateTime) value;
      out.writeByte(TIME);
      WritableUtils.writeVLong(out, time.toEpochSecond());
      WritableUtils.writeVInt(out, time.getNano());
      WritableUtils.writeVInt(out, time.getOffset().getTotalSeconds());
    } else {
      writeContainer(out, value, field);
    }
  }

  private static void writeContainer(DataOutput out, Object value, String field)
      throws IOException {
    if (value instanceof JsonRecord) {
      out.writeByte(RECORD);
      ((JsonRecord) value).write(out);
    } else if (value instanceof List) {
      out.writeByte(LIST);
      WritableUtils.writeVInt(out, ((List<?>) value).size());
      for (Object element : (List<?>) value) {
        write(out, element, field);
      }
    } else if (value instanceof Map) {
      out.writeByte(MAP);
      WritableUtils.writeVInt(out, ((Map<?, ?>) value).size());
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        writeText(out, String.valueOf(entry.getKey()));
        write(out, entry.getValue(), field);
      }
    } else {
      throw new IOException(
          "Field "
              + field
              + " holds a "
              + value.getClass().getName()
              + ", which a JsonRecord cannot carry");
    }
  }

  static @Nullable Object read(DataInput in) throws IOException {
    byte tag = in.readByte();
    switch (tag) {
      case NULL:
        return null;
      case BOOLEAN:
        return in.readBoolean();
      case INT:
        return WritableUtils.readVInt(in);
      case LONG:
        return WritableUtils.readVLong(in);
      case FLOAT:
        return in.readFloat();
      case DOUBLE:
        return in.readDouble();
      case BIG_INTEGER:
        return new BigInteger(readBytes(in));
      case BIG_DECIMAL:
        return new BigDecimal(new BigInteger(readBytes(in)), WritableUtils.readVInt(in));
      case TEXT:
        return readText(in);
      case BYTES:
        return readBytes(in);
      case TIME:
        return Instant.ofEpochSecond(WritableUtils.readVLong(in), WritableUtils.readVInt(in))
            .atOffset(ZoneOffset.ofTotalSeconds(WritableUtils.readVInt(in)));
      case RECORD:
        JsonRecord record = new JsonRecord();
        record.readFields(in);
        return record;
      case LIST:
        List<@Nullable Object> list = new ArrayList<>();
        for (int left = WritableUtils.readVInt(in); left > 0; left--) {
          list.add(read(in));
        }
        return list;
      case MAP:
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (int left = WritableUtils.readVInt(in); left > 0; left--) {
          map.put(readText(in), read(in));
        }
        return map;
      default:
        throw new IOException("Not a JsonRecord: no value has the tag " + tag);
    }
  }

  static void writeText(DataOutput out, String text) throws IOException {
    writeBytes(out, text.getBytes(StandardCharsets.UTF_8));
  }

  static String readText(DataInput in) throws IOException {
    return new String(readBytes(in), StandardCharsets.UTF_8);
  }

  private static void writeBytes(DataOutput out, byte[] bytes) throws IOException {
    WritableUtils.writeVInt(out, bytes.length);
    out.write(bytes);
  }

  private static byte[] readBytes(DataInput in) throws IOException {
    byte[] bytes = new byte[WritableUtils.readVInt(in)];
    in.readFully(bytes);
    return bytes;
  }
}
