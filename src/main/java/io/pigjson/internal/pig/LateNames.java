package io.pigjson.internal.pig;

import io.pigjson.internal.schema.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * The field names of a LOAD whose input the same script stores. Pig has planned the script by the
 * time they are known, and takes the relation for one with no schema. So each row carries its own,
 * for a STORE that would else write val_0, val_1 and so on.
 */
final class LateNames {
  private LateNames() {}

  private static Properties script() {
    return UDFContext.getUDFContext().getUDFProperties(LateNames.class);
  }

  /** Notes that the script has such a LOAD. */
  static void expect(String location) {
    script().setProperty("location", location);
  }

  static Tuple attach(Tuple row, Type schema) {
    // Pig makes a new tuple around a row's list of values, so the list must hold the names.
    return TupleFactory.getInstance().newTupleNoCopy(new NamedValues(row.getAll(), schema));
  }

  /** The location of such a LOAD in this script, or null if it has none. */
  static @Nullable String expected() {
    return script().getProperty("location");
  }

  /** The schema that a row carries. It is refused if it has lost that of {@code location}. */
  static Type of(Tuple row, String location) throws IOException {
    List<?> values = row.getAll();
    if (values instanceof NamedValues) {
      return ((NamedValues) values).schema;
    }
    throw new IOException("A relation has no field names to store. " + remedy(location));
  }

  static String remedy(String location) {
    return location
        + " did not exist when Pig planned the script, so Pig knows no names for its fields. If the"
        + " script stores it, write exec; between the STORE and the LOAD, or name the fields with AS.";
  }

  private static final class NamedValues extends ArrayList<@Nullable Object> {
    private static final long serialVersionUID = 1L;

    final Type schema;

    NamedValues(List<@Nullable Object> values, Type schema) {
      super(values);
      this.schema = schema;
    }
  }
}
