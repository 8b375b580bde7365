package io.pigjson.bench;

import static io.pigjson.bench.JavaSides.arrow;
import static io.pigjson.bench.JavaSides.inputFormat;
import static io.pigjson.bench.JavaSides.jacksonLoad;
import static io.pigjson.bench.JavaSides.jacksonParse;
import static io.pigjson.bench.JavaSides.jacksonPrint;
import static io.pigjson.bench.JavaSides.jacksonStore;
import static io.pigjson.bench.JavaSides.outputFormat;
import static io.pigjson.bench.PigSides.builtInLoad;
import static io.pigjson.bench.PigSides.builtInStore;
import static io.pigjson.bench.PigSides.fromJson;
import static io.pigjson.bench.PigSides.infer;
import static io.pigjson.bench.PigSides.load;
import static io.pigjson.bench.PigSides.loadAsMap;
import static io.pigjson.bench.PigSides.store;
import static io.pigjson.bench.PigSides.toJson;
import static io.pigjson.bench.Shape.COLUMNS_40;
import static io.pigjson.bench.Shape.FLAT;
import static io.pigjson.bench.Shape.NESTED;

import java.io.IOException;
import java.util.Locale;

/** What is measured, and what it is held against. */
enum Case {
  LOAD_FLAT(in -> loads(in.lines(FLAT))),
  LOAD_NESTED(in -> loads(in.lines(NESTED))),
  LOAD_2_OF_40(
      in -> pair(load(in.lines(COLUMNS_40), "", 3, 22), builtInLoad(in.lines(COLUMNS_40), 3, 22))),
  STORE_FLAT(in -> stores(in, FLAT)),
  STORE_NESTED(in -> stores(in, NESTED)),
  INFERENCE(in -> pair(infer(in.lines(NESTED)), load(in.lines(NESTED), ""))),
  AS_MAP(in -> pair(loadAsMap(in.lines(NESTED)), jacksonLoad(in.lines(NESTED)))),
  FROM_JSON(
      in ->
          pair(
              fromJson(in.lines(NESTED), in.texts(NESTED)),
              jacksonParse(in.lines(NESTED), in.texts(NESTED)))),
  TO_JSON(in -> pair(toJson(in.lines(NESTED)), jacksonPrint(in.lines(NESTED)))),
  INDENTED(in -> besideLines(in, load(in.indented(NESTED), "").named("Indented records"))),
  ARRAY(in -> besideLines(in, load(in.array(NESTED), "").named("One array"))),
  BAD_LINES(
      in -> besideLines(in, load(in.damaged(NESTED), "-onError skip").named("5% bad, skipped"))),
  GZIP(in -> loads(in.gzipped(FLAT))),
  ESCAPES(in -> loads(in.lines(Shape.ESCAPES))),
  NON_LATIN(in -> loads(in.lines(Shape.NON_LATIN))),
  COLUMNS_1000(in -> loads(in.lines(Shape.COLUMNS_1000))),
  DEPTH_20(in -> loads(in.lines(Shape.DEEP))),
  MAPREDUCE_READ(in -> pair(inputFormat(in.lines(NESTED)), jacksonLoad(in.lines(NESTED)))),
  MAPREDUCE_WRITE(
      in ->
          pair(
              outputFormat(in.lines(NESTED), in.output()),
              jacksonStore(in.lines(NESTED), in.output()))),
  ARROW(in -> pair(arrow(in.lines(NESTED), 1), jacksonLoad(in.lines(NESTED)))),
  ARROW_THREADS(in -> pair(arrow(in.lines(NESTED), 2), arrow(in.lines(NESTED), 1))),
  FILES_10000(in -> loads(in.smallFiles(FLAT, 10_000)));

  private interface Setup {
    Side[] sides(Inputs inputs) throws Exception;
  }

  private final Setup setup;

  Case(Setup setup) {
    this.setup = setup;
  }

  /** The name on the command line and in the table. */
  String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /**
   * Whether the yardstick's time is that of the check. Over 10,000 files the built-in takes many
   * seconds, beside which neither warming up nor the digest counts.
   */
  boolean runsYardstickOnce() {
    return this == FILES_10000;
  }

  /** The measured side, and then its yardstick. */
  Side[] sides(Inputs inputs) throws Exception {
    return setup.sides(inputs);
  }

  private static Side[] pair(Side measured, Side yardstick) {
    return new Side[] {measured, yardstick};
  }

  private static Side[] loads(Input input) {
    return pair(load(input, ""), builtInLoad(input));
  }

  private static Side[] stores(Inputs in, Shape shape) throws Exception {
    return pair(store(in.lines(shape), in.output()), builtInStore(in.lines(shape), in.output()));
  }

  private static Side[] besideLines(Inputs in, Side side) throws IOException {
    return pair(side, load(in.lines(NESTED), "").named("Clean JSON Lines"));
  }
}
