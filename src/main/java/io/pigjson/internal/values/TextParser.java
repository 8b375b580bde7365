package io.pigjson.internal.values;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.block.WholeText;
import io.pigjson.internal.decode.BatchBuilder;
import io.pigjson.internal.decode.Problem;
import io.pigjson.internal.decode.RecordSchema;
import io.pigjson.internal.decode.UnmatchedFields;
import io.pigjson.internal.infer.HeadBinder;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.read.ErrorPolicy;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.Printable;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parses one text at a time, on the loader's decoders and makers. The makers read the decoders'
 * columns directly: a batch for each record would cost more than the record.
 */
public final class TextParser {
  private final WholeText text;
  private final BatchBuilder builder;
  private final ErrorPolicy errors;
  private final ErrorPolicy.Origin origin;
  private final ValueMaker maker;
  private final ByteBuilder scratch = new ByteBuilder();
  private final int maxRecordSize;

  /** For {@code map[]}, whose column would only hold the text again, to be parsed a second time. */
  private final @Nullable UntypedMaker mapMaker;

  private TextParser(RecordSchema schema, Options options, ValueModel model, boolean oneValue) {
    text = new WholeText(options);
    RecordSchema bound = schema.withType(HeadBinder.bindWithoutHead(schema.type(), options));
    builder = new BatchBuilder(bound, options, new UnmatchedFields());
    errors = new ErrorPolicy(options, false);
    maxRecordSize = options.maxRecordSize();
    boolean isMap = oneValue && schema.type().fields().get(0).type().kind() == Kind.ANY_MAP;
    mapMaker = isMap ? new UntypedMaker(builder.row().child(0), Kind.ANY_MAP, model) : null;
    origin = problem -> "JSON text " + Printable.excerpt(problem.text());
    Makers makers = new Makers(model);
    maker =
        oneValue
            ? makers.of(schema.type().fields().get(0).type(), builder.row().child(0))
            : makers.of(schema.type(), builder.row());
  }

  /** A parser of records, which makes the model's struct of each. */
  public static TextParser ofRecord(RecordSchema schema, Options options, ValueModel model) {
    return new TextParser(schema, options, model, false);
  }

  /** A parser of values of any type. */
  public static TextParser ofValue(Type type, Options options, ValueModel model) {
    RecordSchema schema =
        RecordSchema.declared(Type.struct(Collections.singletonList(Field.of("value", type))));
    return new TextParser(schema.withSource(0, RecordSchema.Source.VALUE), options, model, true);
  }

  /** What {@code utf8} holds; null if it is blank, null or skipped. */
  public @Nullable Object parse(byte[] utf8) throws IOException {
    if (mapMaker != null && utf8.length <= maxRecordSize) {
      scratch.setSize(0);
      scratch.append(utf8);
      Object map = mapMaker.tryMap(scratch);
      if (map != null) {
        builder.problems().clear();
        errors.countSoundRecord();
        return map;
      }
    }
    builder.clear(text.block());
    text.walk(utf8, builder);
    BadInputException failure = errors.account(builder, origin);
    if (failure != null) {
      throw failure;
    }
    builder.row().complete();
    return builder.rows() == 0 ? null : maker.make(0, 1)[0];
  }

  /** What {@code -onError skip} passed over in the last text. */
  public List<Problem> problems() {
    return builder.problems();
  }
}
