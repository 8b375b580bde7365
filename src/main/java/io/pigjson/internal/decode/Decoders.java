package io.pigjson.internal.decode;

import io.pigjson.internal.decode.Decoder.Slot;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.Type;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the tree of decoders for a type. */
final class Decoders {
  private final Rules rules;
  private final Unexpected unexpected;

  Decoders(Rules rules, Unexpected unexpected) {
    this.rules = rules;
    this.unexpected = unexpected;
  }

  /** The decoder of a field. A map keeps {@code mapKeys} or, given null, all. */
  Decoder forField(Field field, Slot slot, @Nullable Set<String> mapKeys) {
    if (mapKeys != null) {
      Slot entries = slot.inner(slot.column.child(0), slot.place);
      return new PrunedMapDecoder(slot, forType(field.type(), entries, new WantedKeys(mapKeys)));
    }
    Decoder decoder = forType(field.type(), slot, null);
    return field.isRequired() ? new RequiredDecoder(slot, decoder) : decoder;
  }

  private Decoder forType(Type type, Slot slot, @Nullable WantedKeys mapKeys) {
    Kind kind = type.kind();
    if (kind.integerBits() > 0) {
      return new IntegerDecoder(slot, kind);
    }
    switch (kind) {
      case BOOLEAN:
        return new BooleanDecoder(slot);
      case FLOAT16:
      case FLOAT32:
      case FLOAT64:
        return new FloatDecoder(slot, kind);
      case DECIMAL:
        return new DecimalDecoder(slot, type);
      case BIG_INTEGER:
      case BIG_DECIMAL:
        return new BigNumberDecoder(slot, kind == Kind.BIG_INTEGER);
      case DATETIME:
      case TIMESTAMP:
      case DATE32:
      case DATE64:
        return new DateTimeDecoder(slot, type, rules.target, rules.options);
      case TIME32:
      case TIME64:
        return new TimeOfDayDecoder(slot, type);
      case STRING:
      case LARGE_STRING:
        return new TextDecoder(slot);
      case BINARY:
      case LARGE_BINARY:
        return rules.options.usesBase64() ? new Base64Decoder(slot) : new TextDecoder(slot);
      case STRUCT:
        return struct(type, slot, fieldsOf(type, slot));
      case LIST:
        return new ListDecoder(
            slot, elements(type, slot.inner(slot.column.child(0), slot.place.element())));
      case MAP:
        Slot values = slot.inner(slot.column.child(0).child(1), slot.place.element());
        return new MapDecoder(slot, forType(type.element(), values, null), mapKeys);
      default:
        return new UntypedDecoder(slot, kind, mapKeys);
    }
  }

  private Decoder[] fieldsOf(Type struct, Slot slot) {
    List<Field> fields = struct.fields();
    Decoder[] decoders = new Decoder[fields.size()];
    for (int i = 0; i < decoders.length; i++) {
      Slot inner = slot.inner(slot.column.child(i), slot.place.field(fields.get(i).name()));
      decoders[i] = forField(fields.get(i), inner, null);
    }
    return decoders;
  }

  private Decoder struct(Type type, Slot slot, Decoder... fields) {
    return new StructDecoder(
        slot, type.fields(), fields, Collections.emptySet(), rules, unexpected);
  }

  private Decoder elements(Type list, Slot slot) {
    Type tuple = list.tuple();
    if (tuple.fields().size() != 1
        || (list.isPlainList() && list.wrapping() == Type.Wrapping.BARE)) {
      return forType(list.element(), slot, null);
    }
    Decoder value =
        list.isPlainList() ? forType(list.element(), slot, null) : fieldsOf(tuple, slot)[0];
    return new SoleFieldDecoder(slot, list, struct(tuple, slot, value), value);
  }
}
