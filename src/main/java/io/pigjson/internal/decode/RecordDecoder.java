package io.pigjson.internal.decode;

import io.pigjson.internal.column.ArrowFields;
import io.pigjson.internal.column.Column;
import io.pigjson.internal.decode.Decoder.Slot;
import io.pigjson.internal.decode.RecordSchema.Source;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.JsonOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Turns one record into one row: its keys, and the fields that are filled from elsewhere. */
final class RecordDecoder {
  final Findings findings = new Findings();

  /** A struct of the wanted fields. */
  final Column row;

  private final StructDecoder keyed;
  private final @Nullable Decoder whole;
  private final @Nullable UntypedDecoder rest;
  private final List<Constant> constants = new ArrayList<>();
  private final boolean isOneMap;
  private final boolean isAnyValue;
  private final boolean rowMayStartWithObject;

  RecordDecoder(RecordSchema schema, Options options, UnmatchedFields unmatched) {
    row = new Column(ArrowFields.of("", schema.output(), schema.target()));
    Rules rules = new Rules(options, schema, unmatched);
    Unexpected nested =
        rules.refusesKeys
            ? Unexpected.refuse(findings, !rules.refusesKeysByChoice)
            : Unexpected.IGNORE;
    Decoders decoders = new Decoders(rules, nested);
    List<Field> fields = schema.type().fields();
    @Nullable Slot[] slots = new Slot[fields.size()];
    int[] wanted = schema.wanted();
    for (int i = 0; i < wanted.length; i++) {
      slots[wanted[i]] =
          new Slot(row.child(i), Place.ROOT.field(fields.get(wanted[i]).name()), findings);
    }
    List<@Nullable Decoder> byKey = new ArrayList<>();
    Decoder wholeRecord = null;
    UntypedDecoder collector = null;
    for (int i = 0; i < slots.length; i++) {
      Slot slot = slots[i];
      Source source = schema.source(i);

      if (source == Source.KEY) {
        byKey.add(slot == null ? null : decoders.forField(fields.get(i), slot, schema.mapKeys(i)));
      } else if (slot != null && source == Source.REST) {
        collector = new UntypedDecoder(slot, Kind.ANY_MAP, null);
      } else if (slot != null && (source == Source.RECORD || source == Source.VALUE)) {
        Slot atTop = slot.inner(slot.column, Place.record(fields.get(i).name()));
        wholeRecord = decoders.forField(fields.get(i), atTop, schema.mapKeys(i));
      } else if (slot != null) {
        constants.add(new Constant(i, decoders.forField(fields.get(i), slot, null)));
      }
    }
    whole = wholeRecord;
    rest = collector;
    isOneMap = schema.hasSource(Source.RECORD);
    isAnyValue = schema.hasSource(Source.VALUE);
    // A script that names its columns cannot miss a column that it does not know.
    boolean nothingIsLost =
        options.has(Option.REST) || (schema.isProjected() && !rules.refusesKeysByChoice);
    List<Field> keyedFields = schema.keyed().fields();
    keyed =
        new StructDecoder(
            new Slot(row, Place.ROOT, findings),
            keyedFields,
            byKey.toArray(new Decoder[0]),
            schema.partitionKeys(),
            rules,
            collector != null
                ? Unexpected.collect(collector)
                : nothingIsLost ? Unexpected.IGNORE : nested);
    Kind first = keyedFields.isEmpty() ? Kind.STRING : keyedFields.get(0).type().kind();
    rowMayStartWithObject = first.isContainer() || rules.inferred || options.has(Option.LAYOUT);
  }

  /** Sets the text of each field that is the same for a whole file, by the field's index. */
  void setConstants(IntFunction<@Nullable String> values) {
    constants.forEach(constant -> constant.set(values.apply(constant.field)));
  }

  /** Appends a row for the value at {@code at}, unless it is no record, and returns its end. */
  int decode(JsonCursor json, int at) {
    int end;
    if (json.byteAt(at) != '{' && !isOtherRecord(json, at)) {
      end = json.skipValue(at, 0);
      String wanted =
          json.byteAt(at) == '[' && !isOneMap
              ? "one record and not an array of them (see -layout)"
              : "a record: an object" + (isOneMap ? "" : ", or an array of its values");
      findings.add(Problem.Effect.DROPS_RECORD, Place.ROOT, at, end, wanted);
      return end;
    } else if (isOneMap || isAnyValue) {
      end = whole == null ? json.skipValue(at, 0) : whole.decode(json, at);
      row.endStruct();
    } else {
      end = keyed.decode(json, at);
    }
    if (rest != null) {
      rest.closeObject();
      rest.column.endText();
    }
    for (int i = 0; i < constants.size(); i++) {
      constants.get(i).append();
    }
    return end;
  }

  private boolean isOtherRecord(JsonCursor json, int at) {
    if (isOneMap || isAnyValue) {
      return isAnyValue || json.isNull(at);
    }
    return json.byteAt(at) == '['
        && (rowMayStartWithObject || json.byteAt(json.skipSpace(at + 1)) != '{');
  }

  /** A file's name or a partition's value. It is decoded as a string would be, for each row. */
  private final class Constant {
    final int field;
    private final Decoder decoder;
    private final JsonOutput text = new JsonOutput();
    private final JsonCursor json = new JsonCursor();

    Constant(int field, Decoder decoder) {
      this.field = field;
      this.decoder = decoder;
    }

    void set(@Nullable String value) {
      text.setSize(0);
      if (value == null) {
        text.writeNull();
      } else {
        text.writeString(value);
      }
      json.reset(text);
    }

    void append() {
      int found = findings.pending.size();
      decoder.decode(json, 0);
      if (findings.pending.size() > found) {
        findings.blameDirectory(found, text.toString());
      }
    }
  }
}
