package io.pigjson.internal.cli.input;

import static java.util.Objects.requireNonNull;

import io.pigjson.internal.block.BadInputException;
import io.pigjson.internal.column.Target;
import io.pigjson.internal.input.FileNode;
import io.pigjson.internal.input.Listing;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.read.Input;
import io.pigjson.internal.read.Planner;
import io.pigjson.internal.read.ReadPlan;
import io.pigjson.internal.schema.Type;
import java.io.IOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Files that have been listed already, for the planner. */
public final class ListedInput implements Input {
  private final String name;
  private final Supplier<Listing> listing;

  public ListedInput(String name, Supplier<Listing> listing) {
    this.name = name;
    this.listing = listing;
  }

  /** The plan of a read of these files. */
  public ReadPlan plan(Options options, Target target, @Nullable Type schema) throws IOException {
    return requireNonNull(new Planner(options, target, this).withSchema(schema).plan());
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Listing listing() {
    return listing.get();
  }

  @Override
  public FileNode schemaFile(String path) throws IOException {
    try {
      return Locations.file(path);
    } catch (BadInputException missing) {
      throw new IllegalArgumentException("-schemaFile " + missing.getMessage(), missing);
    }
  }
}
