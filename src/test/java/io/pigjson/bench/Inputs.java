package io.pigjson.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.GZIPOutputStream;

/** Generates inputs with Jackson, from a fixed seed: the same size gives the same bytes. */
final class Inputs {
  private static final long SEED = 20_260_916;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Path directory;
  private final long size;
  private final Map<Shape, Input> made = new EnumMap<>(Shape.class);

  Inputs(Path directory, long size) {
    this.directory = directory;
    this.size = size;
  }

  /** JSON Lines. The inputs below hold the same records as this one does. */
  Input lines(Shape shape) throws IOException {
    if (!made.containsKey(shape)) {
      Random random = new Random(SEED);
      List<String> lines = new ArrayList<>();
      for (long bytes = 0; bytes < size; ) {
        String line = JSON.writeValueAsString(shape.record(random));
        lines.add(line);
        bytes += line.getBytes(UTF_8).length + 1;
      }
      made.put(shape, write(shape, ".jsonl", lines));
    }
    return made.get(shape);
  }

  List<String> texts(Shape shape) throws IOException {
    return Files.readAllLines(lines(shape).path);
  }

  Input indented(Shape shape) throws IOException {
    ObjectWriter pretty = JSON.writerWithDefaultPrettyPrinter();
    List<String> records = new ArrayList<>();
    for (String line : texts(shape)) {
      records.add(pretty.writeValueAsString(JSON.readTree(line)));
    }
    return write(shape, "-indented.json", records);
  }

  /** One array, on one line. */
  Input array(Shape shape) throws IOException {
    List<String> line = new ArrayList<>();
    line.add("[" + String.join(",", texts(shape)) + "]");
    return write(shape, "-array.json", line);
  }

  /** With lines added, each a record cut in half, so that one line in twenty is bad. */
  Input damaged(Shape shape) throws IOException {
    List<String> lines = new ArrayList<>();
    for (String line : texts(shape)) {
      lines.add(line);
      if (lines.size() % 20 == 19) {
        lines.add(line.substring(0, line.length() / 2));
      }
    }
    return write(shape, "-damaged.jsonl", lines);
  }

  Input gzipped(Shape shape) throws IOException {
    Input plain = lines(shape);
    Path path = directory.resolve(shape + ".jsonl.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(path))) {
      Files.copy(plain.path, out);
    }
    return new Input(path, plain.schema, plain.bytes);
  }

  /** A directory of files that hold five records each, whatever the size. */
  Input smallFiles(Shape shape, int count) throws IOException {
    Path folder = Files.createDirectories(directory.resolve(shape + "-files"));
    Random random = new Random(SEED);
    long bytes = 0;
    for (int file = 0; file < count; file++) {
      List<String> lines = new ArrayList<>();
      while (lines.size() < 5) {
        lines.add(JSON.writeValueAsString(shape.record(random)));
      }
      bytes += Files.size(Files.write(folder.resolve(file + ".jsonl"), lines));
    }
    return new Input(folder, shape.schema(), bytes);
  }

  /** A directory for a side to write into. */
  Path output() {
    return directory.resolve("output");
  }

  private Input write(Shape shape, String suffix, List<String> lines) throws IOException {
    Path path = Files.write(directory.resolve(shape + suffix), lines);
    return new Input(path, shape.schema(), Files.size(path));
  }
}
