package io.pigjson.internal.pig;

import io.pigjson.internal.decode.RecordSchema;
import io.pigjson.internal.input.Listing;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.read.PartReader;
import io.pigjson.internal.read.ReadPlan;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.PigType;
import io.pigjson.internal.schema.Type;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.pig.Expression;
import org.apache.pig.LoadPushDown.RequiredField;
import org.jspecify.annotations.Nullable;

/** What Pig's optimizer lets a LOAD leave out: columns, map keys and partitions. */
final class Pushdown implements Serializable {
  private static final long serialVersionUID = 1L;

  private int @Nullable [] columns;
  private final HashMap<Integer, Set<String>> mapKeys = new HashMap<>();
  private PartitionFilter filter = PartitionFilter.UNKNOWN;

  /** Takes the fields that the script uses. */
  void project(List<RequiredField> fields, @Nullable ReadPlan plan) {
    columns = fields.stream().mapToInt(RequiredField::getIndex).toArray();
    mapKeys.clear();
    for (RequiredField field : fields) {
      if (field.getSubFields() != null && plan != null && isMap(plan.schema(), field.getIndex())) {
        mapKeys.put(
            field.getIndex(),
            field.getSubFields().stream().map(RequiredField::getAlias).collect(Collectors.toSet()));
      }
    }
  }

  private static boolean isMap(RecordSchema schema, int index) {
    return schema.source(index) != RecordSchema.Source.REST
        && schema.type().fields().get(index).type().kind().pigType() == PigType.MAP;
  }

  /** The plan, less the columns and map keys that the script does not use. */
  ReadPlan narrow(ReadPlan plan) {
    return columns == null ? plan : plan.project(columns, mapKeys);
  }

  /** The names of the fields that directories fill, on which Pig may pass a filter. */
  static List<String> partitionFields(RecordSchema schema, Listing listing) {
    List<String> names = new ArrayList<>();
    for (Field field : schema.type().fields()) {
      if (listing.partitionNames().stream().anyMatch(name -> PartReader.isFilledBy(field, name))
          && schema.mayBePartition(field)) {
        names.add(field.name());
      }
    }
    return names;
  }

  /** Takes a filter, which calls the fields of {@code own} by their names or their aliases. */
  void filter(Expression predicate, Type own, Type aliases) {
    filter =
        PartitionFilter.of(
            predicate, name -> fieldAt(own, own, name), name -> fieldAt(own, aliases, name));
  }

  /** The field of {@code own} in the place where {@code names} has a name. */
  private static @Nullable Field fieldAt(Type own, Type names, @Nullable String name) {
    for (int i = 0; i < Math.min(own.fields().size(), names.fields().size()); i++) {
      if (names.fields().get(i).name().equals(name)) {
        return own.fields().get(i);
      }
    }
    return null;
  }

  /** Tells from a directory's partition values whether its rows may pass the filter. */
  Predicate<Map<String, @Nullable String>> mayMatch(@Nullable ReadPlan plan) {
    Options strict =
        plan == null ? Options.NONE : plan.options(Options.NONE).without(Option.ON_ERROR);
    Map<Map<String, @Nullable String>, Boolean> known = new HashMap<>();
    return values -> known.computeIfAbsent(values, key -> filter.mayBe(true, key, strict));
  }
}
