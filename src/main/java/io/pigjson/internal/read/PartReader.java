package io.pigjson.internal.read;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.block.BlockReader;
import io.pigjson.internal.decode.Problem;
import io.pigjson.internal.decode.RecordSchema;
import io.pigjson.internal.decode.RecordSchema.Source;
import io.pigjson.internal.infer.HeadBinder;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.KeyOverrides;
import io.pigjson.internal.schema.Names;
import io.pigjson.internal.schema.Type;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One open part, and the plan's schema as it applies to that file. */
public final class PartReader implements Closeable, ErrorPolicy.Origin {
  final Part part;
  final Options options;
  final BlockReader blocks;
  final RecordSchema schema;

  /** The line breaks in the blocks that are done. */
  long lineBreaks;

  private final ReadListener listener;

  PartReader(ReadPlan plan, Part part, int blockSize, ReadListener listener) throws IOException {
    this.listener = listener;
    this.part = part;
    options = plan.options(part.storedOptions());
    blocks = part.open(options, blockSize);
    try {
      schema = bind(withPartitions(plan.schema()));
    } catch (IOException | RuntimeException e) {
      blocks.close();
      throw e;
    }
  }

  /** Whether the directories named {@code partition=...} fill a field. */
  public static boolean isFilledBy(Field field, String partition) {
    return field.key().equals(partition)
        || (field.match() != Field.Match.EXACT && field.name().equals(Names.spell(partition)));
  }

  private RecordSchema withPartitions(RecordSchema general) {
    RecordSchema result = general;
    List<Field> fields = general.type().fields();
    for (int i = 0; i < fields.size() && !part.partitions().isEmpty(); i++) {
      if (general.source(i) == Source.KEY && partitionOf(fields.get(i)) != null) {
        result = result.withSource(i, Source.PARTITION);
      }
    }
    return result;
  }

  private @Nullable String partitionOf(Field field) {
    for (String name : part.partitions().keySet()) {
      if (isFilledBy(field, name)) {
        return name;
      }
    }
    return null;
  }

  private RecordSchema bind(RecordSchema general) throws BadInputException {
    String path = part.source().path();
    boolean asMap = general.hasSource(Source.RECORD);
    if (general.origin() == RecordSchema.Origin.INFERRED && part.storedOptions().keys().isEmpty()) {
      return general;
    } else if (asMap) {
      return general.withType(HeadBinder.bindWithoutHead(storedKeys(general.type()), options));
    }
    Type keyed = general.keyed();
    if (part.storedOptions().has(Option.AS_MAP) && Planner.isOneMap(keyed)) {
      int map = general.type().fields().indexOf(keyed.fields().get(0));
      return bind(general.withSource(map, Source.RECORD));
    }
    return general.withKeyed(
        HeadBinder.bind(storedKeys(keyed), general.partitionKeys(), blocks.head(), path, options));
  }

  private Type storedKeys(Type type) {
    return KeyOverrides.applyStored(type, part.storedOptions().keys());
  }

  /** The text of a field that is the same for the whole file. */
  @Nullable String constant(int field) {
    String path = part.source().path();
    switch (schema.source(field)) {
      case FILE_PATH:
        return path;
      case FILE_NAME:
        return path.substring(path.lastIndexOf('/') + 1);
      default:
        String name = partitionOf(schema.type().fields().get(field));
        return name == null ? null : part.partitions().get(name);
    }
  }

  @Override
  public String describe(Problem problem) {
    return blocks.describe(lineBreaks + problem.lineBreaksBefore() + 1, problem.offset());
  }

  @Override
  public void skipped(Problem problem) throws IOException {
    listener.skipped(part, problem, () -> describe(problem));
  }

  @Override
  public void close() throws IOException {
    blocks.close();
  }
}
