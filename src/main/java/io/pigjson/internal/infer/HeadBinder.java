package io.pigjson.internal.infer;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.block.Block;
import io.pigjson.internal.block.Head;
import io.pigjson.internal.block.Layout;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.MalformedJsonException;
import io.pigjson.internal.text.Printable;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Binds a schema to one file, reading no more of its head than it takes to settle every field. */
public final class HeadBinder extends ShapeSink {
  private static final int DEEPEST_ENVELOPE = 4;

  private static final String CHOOSE_LAYOUT =
      "If its elements are the records, give -layout array; if an array is one row, -layout lines";

  private final Type schema;
  private final Set<String> claimed;
  private final Options options;
  private final ShapeReader reader;
  private KeyMatcher matcher;
  private Type bound;
  private int records;
  private int matchedAt = -1;
  private boolean damaged;

  private HeadBinder(Type schema, Set<String> claimed, Options options) {
    super(true);
    this.schema = schema;
    this.claimed = claimed;
    this.options = options;
    reader = new ShapeReader(Options.NONE);
    matcher = new KeyMatcher(options);
    bound = schema;
  }

  /**
   * The schema with the keys that this file uses.
   *
   * @param claimed the keys of fields that are filled from elsewhere
   */
  public static Type bind(Type schema, Set<String> claimed, Head head, String path, Options options)
      throws BadInputException {
    HeadBinder binder = new HeadBinder(schema, claimed, options);
    head.walk(binder);
    if (binder.matchedAt != binder.records || !binder.matcher.settled) {
      binder.match();
    }
    String misplaced = binder.findMisplacedRecords(head);
    String refusal = misplaced != null ? misplaced : binder.matcher.refusal;
    // The malformed record stops the job anyway, and is the better thing to report.
    if (refusal != null && !binder.damaged) {
      throw new BadInputException(path + ": " + refusal + ".");
    }
    return binder.bound;
  }

  /** The schema with the choices that need no data, for text that has no head. */
  public static Type bindWithoutHead(Type schema, Options options) {
    HeadBinder binder = new HeadBinder(schema, Collections.emptySet(), options);
    binder.match();
    return binder.bound;
  }

  private void match() {
    matcher = new KeyMatcher(options);
    bound = matcher.matchStruct(schema, reader.root, claimed, "");
    matchedAt = records;
  }

  @Override
  int add(JsonCursor json, int at) {
    int end = reader.readValue(json, at);
    records++;
    return end;
  }

  @Override
  boolean wantsMore(Block block, int end) {
    if (records > 0 && records >= 4 * matchedAt) {
      match();
      return !matcher.settled;
    }
    return true;
  }

  @Override
  public boolean reject(
      Block block, MalformedJsonException fault, int from, int to, boolean fatal) {
    damaged |= fatal;
    return !fatal;
  }

  /** If no field matches at all, the records are often somewhere else. Null rows would hide it. */
  private @Nullable String findMisplacedRecords(Head head) {
    Shape root = reader.root;
    boolean mayBeRows =
        head.layout() == Layout.ARRAY
            && !options.has(Option.LAYOUT)
            && !options.has(Option.RECORDS)
            && schema.fields().stream().allMatch(field -> field.type().kind().isContainer());
    if (mayBeRows && root.saw(Shape.ARRAY) && root.sawOnly(Shape.ARRAY) && head.isOneLine()) {
      return "its one array could be a list of records or one row. " + CHOOSE_LAYOUT;
    } else if (matcher.settled
        || root.members.isEmpty()
        || matchesAField(root)
        || options.has(Option.REST)) {
      return null;
    }

    String pointer = records <= 1 ? findArray(root, options.get(Option.RECORDS, ""), 0) : null;
    if (pointer != null && !options.has(Option.RECORDS)) {
      return "no field matches a key at the top of the file's one object. To read the array inside"
          + " it, give -records "
          + Printable.escape(pointer);
    }
    return mayBeRows
        ? "no field matches a key of the objects in the top-level array. " + CHOOSE_LAYOUT
        : null;
  }

  private @Nullable String findArray(Shape shape, String pointer, int depth) {
    if (shape.elements != null && depth > 0 && matchesAField(shape.elements)) {
      return pointer;
    }
    for (Map.Entry<String, Shape> member : shape.members.entrySet()) {
      String step = member.getKey().replace("~", "~0").replace("/", "~1");
      String found =
          depth < DEEPEST_ENVELOPE
              ? findArray(member.getValue(), pointer + "/" + step, depth + 1)
              : null;
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private boolean matchesAField(Shape shape) {
    NearKeys near = new NearKeys(schema, shape, claimed);
    for (Field field : schema.fields()) {
      if (!near.keysOf(field).isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
