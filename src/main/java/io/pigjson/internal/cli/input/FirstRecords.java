package io.pigjson.internal.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.block.Block;
import io.pigjson.internal.block.BlockReader;
import io.pigjson.internal.block.RecordSink;
import io.pigjson.internal.column.Target;
import io.pigjson.internal.decode.Problem;
import io.pigjson.internal.input.Listing;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.input.StreamSource;
import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.read.PartReader;
import io.pigjson.internal.schema.Field;
import io.pigjson.internal.schema.Kind;
import io.pigjson.internal.schema.Type;
import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.MalformedJsonException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers exactly the first records of an input, so that what follows cannot affect a schema. */
final class FirstRecords implements RecordSink {
  private static final int BLOCK_SIZE = 64 << 10;

  /** These say where records lie, or add fields, and the real read applies them. */
  private static final List<Option> NOT_FOR_A_COPY =
      asList(Option.RECORDS, Option.ENCODING, Option.TAG_FILE, Option.TAG_PATH, Option.REST);

  private final ByteBuilder lines = new ByteBuilder();
  private final List<String> provisional = new ArrayList<>();
  private final Options options;
  private int missing;
  private @Nullable Problem problem;

  private FirstRecords(int count, Options options) {
    this.options = options;
    missing = count;
  }

  /** Infers the records' own fields, followed by those of partition directories. */
  static Type schemaOf(String name, List<Part> parts, int count, Options options)
      throws IOException {
    FirstRecords first = new FirstRecords(Math.max(count, 1), options);
    Set<String> partitions = new LinkedHashSet<>();
    for (Part part : parts) {
      if (first.missing > 0 && first.problem == null) {
        first.read(part);
        partitions.addAll(part.partitions().keySet());
      }
    }
    Options forCopy = options.with(Option.LAYOUT, "lines").with(Option.SAMPLE, "all");
    for (Option option : NOT_FOR_A_COPY) {
      forCopy = forCopy.without(option);
    }
    Listing copy =
        Listing.of(new StreamSource(name, new ByteArrayInputStream(first.lines.toByteArray())));
    Type own = new ListedInput(name, () -> copy).plan(forCopy, Target.ARROW, null).schema().type();
    List<Field> fields = new ArrayList<>(own.fields());
    for (String partition : partitions) {
      if (fields.stream().noneMatch(field -> PartReader.isFilledBy(field, partition))) {
        fields.add(Field.of(partition, Type.of(Kind.STRING)));
      }
    }
    return Type.struct(fields);
  }

  private void read(Part part) throws IOException {
    try (BlockReader blocks = part.open(options, BLOCK_SIZE)) {
      Block block = new Block();
      long lineBreaks = 0;
      while (missing > 0 && problem == null && blocks.fill(block)) {
        blocks.walker().walk(block, this);
        // After some rows, the real read shows them and then reports the problem.
        if (problem != null && lines.size() == 0) {
          long line = lineBreaks + problem.lineBreaksBefore() + 1;
          throw new BadInputException(problem.failure(blocks.describe(line, problem.offset())));
        }
        lineBreaks += block.lineBreaksWalked();
      }
    }
  }

  @Override
  public int read(JsonCursor json, int at) {
    int end = json.skipValue(at, 0);
    provisional.add(json.text(at, end).replace('\n', ' ').replace('\r', ' ') + "\n");
    return end;
  }

  @Override
  public boolean keep(Block block, int from, int to) {
    provisional.forEach(record -> lines.append(record.getBytes(UTF_8)));
    missing -= provisional.size();
    provisional.clear();
    return missing > 0;
  }

  @Override
  public void discard(Block block) {
    provisional.clear();
  }

  @Override
  public boolean reject(
      Block block, MalformedJsonException fault, int from, int to, boolean fatal) {
    if (fatal || !options.skipsErrors()) {
      problem = Problem.malformed(block, fault, from, to, fatal);
    }
    return problem == null;
  }
}
