package io.pigjson.internal.encode;

import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.JsonOutput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a schema says about writing one value: its keys, encoded once, and the same for the values
 * inside it. How a value is spelled follows from its class, as Pig's schemas do not always hold.
 */
public final class Outline {
  /** The field, for messages. */
  final String path;

  /** A struct's keys; null if the schema gives none, so that they are val_0, val_1 and so on. */
  final ByteBuilder @Nullable [] keys;

  final Outline[] fields;

  /** The outline of a list's tuples or a map's values. */
  final Outline inner;

  /** In a list, whether a tuple of one field is written as that field's value. */
  final boolean bare;

  /** Whether this is a struct whose only field is a tuple, a bag or a map. */
  final boolean wrapsOneContainer;

  // A place mostly holds one class, so the way to write it is kept. An outline is for one thread.
  Class<?> lastClass = Void.class;
  Dispatch lastDispatch = Dispatch.OTHER;

  /** The outline of a value that nothing is known about. */
  private Outline(String path, boolean bare) {
    this.path = path;
    this.bare = bare;
    keys = null;
    wrapsOneContainer = false;
    fields = new Outline[0];
    inner = this;
  }

  private Outline(Type type, String path, boolean bareArrays) {
    this.path = path;
    Kind kind = type.kind();
    List<Field> members = type.fields();
    fields = new Outline[kind == Kind.STRUCT ? members.size() : 0];
    ByteBuilder[] encoded = new ByteBuilder[fields.length];
    for (int i = 0; i < fields.length; i++) {
      String name = members.get(i).name();
      encoded[i] = JsonOutput.member(members.get(i).key());
      fields[i] =
          new Outline(members.get(i).type(), path.isEmpty() ? name : path + "." + name, bareArrays);
    }
    keys = kind == Kind.STRUCT ? encoded : null;
    wrapsOneContainer = fields.length == 1 && members.get(0).type().kind().isContainer();
    inner =
        kind == Kind.LIST || kind == Kind.MAP
            ? new Outline(kind == Kind.LIST ? type.tuple() : type.element(), path, bareArrays)
            : unknown(path);
    // An untyped map's arrays were read as bags of one-field tuples, and go back as they came.
    bare = kind == Kind.LIST ? bareArrays || type.isPlainList() : kind != Kind.ANY_BAG;
  }

  public static Outline of(Type type, boolean bareArrays) {
    return new Outline(type, "", bareArrays);
  }

  public static Outline unknown(String path) {
    return new Outline(path, true);
  }

  /** The outline of a struct's field. */
  public Outline field(int index) {
    return index < fields.length ? fields[index] : inner;
  }
}
