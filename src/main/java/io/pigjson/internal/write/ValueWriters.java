package io.pigjson.internal.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pigjson.internal.encode.WriteKeys;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.JsonOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.arrow.vector.types.pojo.ArrowType;

/** Makes the tree of writers for the vectors of a batch, as the writing options say. */
public final class ValueWriters {
  private final Options options;
  private final ScalarWriters scalars;
  private final boolean omitsNulls;

  public ValueWriters(Options options) {
    this.options = options;
    scalars = new ScalarWriters(options);
    omitsNulls = options.has(Option.OMIT_NULLS);
  }

  /** The writer of whole rows. */
  public ValueWriter forRecords(List<HeapVector> columns) {
    Type keyed = keyed(columns);
    if (!options.has(Option.AS_MAP)) {
      return struct(columns, keyed, omitsNulls);
    } else if (columns.size() != 1 || !isMap(columns.get(0))) {
      throw new IllegalArgumentException("-asMap needs rows that have one field, a map");
    }
    HeapVector map = columns.get(0);
    ValueWriter writer = of(map, keyed.fields().get(0).type());
    return (out, row) -> {
      if (map.isNull(row)) {
        out.writeAscii("{}");
      } else {
        writer.write(out, row);
      }
    };
  }

  /** The writer of each column, under the column's key. */
  public Map<String, ValueWriter> forColumns(List<HeapVector> columns) {
    List<Field> fields = keyed(columns).fields();
    Map<String, ValueWriter> writers = new LinkedHashMap<>();
    for (int i = 0; i < fields.size(); i++) {
      writers.put(fields.get(i).key(), of(columns.get(i), fields.get(i).type()));
    }
    return writers;
  }

  private static boolean isMap(HeapVector vector) {
    return vector.type() instanceof ArrowType.Map || vector.textKind() == Kind.ANY_MAP;
  }

  private Type keyed(List<HeapVector> columns) {
    return WriteKeys.apply(outline(columns), options);
  }

  /** The names and the nesting, which are all that keys depend on. */
  private static Type outline(List<HeapVector> vectors) {
    List<Field> fields = new ArrayList<>();
    vectors.forEach(vector -> fields.add(Field.of(vector.name(), outline(vector))));
    return Type.struct(fields);
  }

  private static Type outline(HeapVector vector) {
    switch (vector.type().getTypeID()) {
      case Struct:
        return outline(vector.children());
      case List:
        return Type.list(outline(vector.children().get(0)));
      case Map:
        return Type.map(outline(vector.children().get(0).children().get(1)));
      default:
        return Type.of(Kind.STRING);
    }
  }

  private ValueWriter of(HeapVector vector, Type outline) {
    switch (outline.kind()) {
      case STRUCT:
        return struct(vector.children(), outline, omitsNulls);
      case LIST:
        return list(vector, outline.element());
      case MAP:
        return map(vector, outline.element());
      default:
        return scalars.of(vector);
    }
  }

  private ValueWriter struct(List<HeapVector> children, Type outline, boolean omit) {
    HeapVector[] vectors = children.toArray(new HeapVector[0]);
    ByteBuilder[] keys = new ByteBuilder[vectors.length];
    ValueWriter[] writers = new ValueWriter[vectors.length];
    List<Field> fields = outline.fields();
    Arrays.setAll(keys, i -> JsonOutput.member(fields.get(i).key()));
    Arrays.setAll(writers, i -> of(vectors[i], fields.get(i).type()));
    return (out, row) -> {
      int start = out.size();
      for (int i = 0; i < vectors.length; i++) {
        if (!vectors[i].isNull(row)) {
          out.append(keys[i]);
          writers[i].write(out, row);
        } else if (!omit) {
          out.append(keys[i]);
          out.writeNull();
        }
      }
      out.closeContainer(start, '{', '}');
    };
  }

  private ValueWriter list(HeapVector list, Type outline) {
    HeapVector elements = list.children().get(0);
    ValueWriter writer = element(elements, outline);
    return (out, row) -> {
      int start = out.size();
      for (int i = list.elementStart(row); i < list.elementStart(row + 1); i++) {
        out.append(',');
        writeOrNull(elements, writer, out, i);
      }
      out.closeContainer(start, '[', ']');
    };
  }

  private ValueWriter element(HeapVector elements, Type outline) {
    if (outline.kind() != Kind.STRUCT || outline.fields().size() != 1) {
      return of(elements, outline);
    }
    Type only = outline.fields().get(0).type();
    if (!options.has(Option.BARE_ARRAYS)) {
      // An empty object could be taken for the value of the struct's only field.
      return struct(elements.children(), outline, omitsNulls && !only.kind().isContainer());
    }
    HeapVector values = elements.children().get(0);
    ValueWriter writer = of(values, only);
    return (out, row) -> writeOrNull(values, writer, out, row);
  }

  private ValueWriter map(HeapVector map, Type outline) {
    HeapVector values = map.children().get(0).children().get(1);
    ValueWriter key = quoted(scalars.of(map.children().get(0).children().get(0)));
    ValueWriter value = of(values, outline);
    return (out, row) -> {
      int start = out.size();
      for (int i = map.elementStart(row); i < map.elementStart(row + 1); i++) {
        out.append(',');
        key.write(out, i);
        out.append(':');
        writeOrNull(values, value, out, i);
      }
      out.closeContainer(start, '{', '}');
    };
  }

  /** A map's keys may be numbers, and an object's are always strings. */
  private static ValueWriter quoted(ValueWriter writer) {
    return (out, row) -> {
      int start = out.size();
      writer.write(out, row);
      if (out.bytes()[start] != '"') {
        String spelling = new String(out.bytes(), start, out.size() - start, UTF_8);
        out.setSize(start);
        out.writeString(spelling);
      }
    };
  }

  private static void writeOrNull(HeapVector vector, ValueWriter writer, JsonOutput out, int row)
      throws IOException {
    if (vector.isNull(row)) {
      out.writeNull();
    } else {
      writer.write(out, row);
    }
  }
}
