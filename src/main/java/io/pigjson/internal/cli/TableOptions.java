package io.pigjson.internal.cli;

import static java.util.Collections.singletonList;

import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Gives a command the options of the option table. */
abstract class TableOptions implements IModelTransformer {
  private final Option.Use use;

  private TableOptions(Option.Use use) {
    this.use = use;
  }

  @Override
  public CommandSpec transform(CommandSpec command) {
    int order = 100; // after the command's own
    for (Option option : Option.of(use)) {
      OptionSpec.Builder spec =
          OptionSpec.builder(option.spelling())
              .description(option.help().replace("%", "%%"))
              .order(order++);
      if (!option.isFlag()) {
        spec.paramLabel(option.argument())
            .type(option.isRepeatable() ? String[].class : String.class);
      }
      command.addOption(spec.build());
    }
    return command;
  }

  /** Those that the user gave, each checked by itself. */
  static Options given(CommandSpec command) {
    Options options = Options.NONE;
    for (Option option : Option.values()) {
      OptionSpec matched = command.commandLine().getParseResult().matchedOption(option.spelling());
      if (matched != null) {
        for (String value : option.isFlag() ? singletonList("") : matched.originalStringValues()) {
          options = options.with(option, value);
        }
      }
    }
    return options;
  }

  /** The reading options. */
  static final class Reading extends TableOptions {
    Reading() {
      super(Option.Use.READ);
    }
  }

  /** The reading and the writing options. */
  static final class All extends TableOptions {
    All() {
      super(Option.Use.BOTH);
    }
  }
}
