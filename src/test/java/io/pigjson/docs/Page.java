package io.pigjson.docs;

import io.pigjson.testing.Workspace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A page of the manual, as its input files and its examples. */
final class Page {
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^```(\\w+)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?");
  private static final Pattern FILE_NAME = Pattern.compile("(?s).*`([\\w/=-]+\\.\\w+)`");

  private final String name;
  private final String text;

  Page(String name) throws IOException {
    this.name = name;
    text = Workspace.read(Paths.get(name));
  }

  /** Writes the page's input files, and gives its examples in one language. */
  List<Example> examples(String language, Workspace workspace) throws IOException {
    List<Example> examples = new ArrayList<>();
    Matcher block = BLOCK.matcher(text);
    while (block.find()) {
      String before = text.substring(0, block.start());
      Matcher file = FILE_NAME.matcher(before);
      if (block.group(1).equals(language)) {
        String place = name + ":" + before.split("\n", -1).length;
        examples.add(new Example(place, block.group(2), block.group(3)));
      } else if (block.group(1).matches("json|yaml|tsv") && file.lookingAt()) {
        workspace.write(file.group(1), block.group(2));
      }
    }
    return examples;
  }

  /** What some code prints on standard output. */
  static String printedBy(Callable<?> code) throws Exception {
    PrintStream original = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, "UTF-8"));
    try {
      code.call();
    } finally {
      System.setOut(original);
    }
    return printed.toString("UTF-8");
  }

  /** Code, and the output that the page shows for it. */
  static final class Example {
    final String place;
    final String code;
    final String output;

    Example(String place, String code, String output) {
      this.place = place;
      this.code = code;
      this.output = output == null ? "" : output;
    }
  }
}
