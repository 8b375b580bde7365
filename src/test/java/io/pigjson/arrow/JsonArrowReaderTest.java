package io.pigjson.arrow;

import static io.pigjson.testing.Messages.assertMentions;
import static io.pigjson.testing.Values.showAll;
import static io.pigjson.testing.Workspace.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.lang3.StringUtils.repeat;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import io.pigjson.arrow.JsonReaderBuilder.UnexpectedFields;
import io.pigjson.testing.Batches;
import io.pigjson.testing.Compression;
import io.pigjson.testing.DirectStore;
import io.pigjson.testing.Values;
import io.pigjson.testing.Workspace;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.junit.After;
import org.junit.Rule;
import org.junit.Test;

/** The Java reader. Every test reads into an allocator that fails on closing if a batch leaked. */
public class JsonArrowReaderTest {
  @Rule public final Workspace files = new Workspace();

  private final BufferAllocator allocator = new RootAllocator();

  @After
  public void nothingHasLeaked() {
    allocator.close();
  }

  private JsonReaderBuilder builder(String options) {
    return JsonArrowReader.builder().allocator(allocator).options(options);
  }

  private static InputStream stream(String text) {
    return new ByteArrayInputStream(json(text).getBytes(UTF_8));
  }

  private String rows(JsonReaderBuilder builder, String text) throws IOException {
    return showAll(Batches.rows(builder.open(stream(text))));
  }

  private String inferred(String text) throws IOException {
    try (VectorSchemaRoot batch = builder("").parseOne(json(text))) {
      return batch.getSchema().getFields().toString();
    }
  }

  @Test
  public void batchesStreamAndATableOutlivesItsReader() throws Exception {
    Path input = files.input(json(repeat("{'n':1}\n", 100)));
    JsonTable table;
    try (JsonArrowReader reader = builder("").blockSize(80).open(input)) {
      assertTrue(reader.loadNextBatch());
      assertEquals(10, reader.getVectorSchemaRoot().getRowCount());
      table = reader.readAll();
      assertFalse(reader.loadNextBatch());
      assertEquals(800, reader.bytesRead());
    }
    try (JsonTable rest = table) {
      assertEquals(90, rest.getRowCount());
      assertEquals(repeat("[n#1L]", " ", 10), showAll(Batches.rows(rest.getBatches().get(8))));
    }
  }

  @Test
  public void parseOneGivesOneBatchOfAnyLayoutAndSize() throws Exception {
    for (String text :
        new String[] {
          "{'n':1}\n{'n':2}", "[{'n':1},{'n':2}]", "{\n'n':1}{'n':2}\n", "\uFEFF{'n':1}\r{'n':2}"
        }) {
      try (VectorSchemaRoot batch = builder("").parseOne(json(text))) {
        assertEquals("[n#1L] [n#2L]", showAll(Batches.rows(batch)));
      }
    }
    try (VectorSchemaRoot none = builder("-schema n:int").parseOne("");
        VectorSchemaRoot many = builder("-schema n:int").parseOne(repeat("{}\n", 700_000))) {
      assertEquals(0, none.getRowCount());
      assertEquals(700_000, many.getRowCount());
    }
  }

  @Test
  public void inferenceKeepsKeysAndGivesPlainListsAndStructs() throws Exception {
    assertEquals(
        "[a b: List<item: Int(64, true)>, order: Struct<x: FloatingPoint(DOUBLE), y: Bool>, n: Utf8]",
        inferred("{'a b':[1],'order':{'x':1.5,'y':true},'n':null}"));
    assertEquals(
        "[l#[[1L],[],null],s#[x#'é']] [l#null,s#null]",
        rows(builder(""), "{'l':[[1],[],null],'s':{'x':'é'}}\n{}"));
  }

  @Test
  public void aDateTimeKeepsItsDigits() throws Exception {
    for (String time :
        new String[] {
          "2026-01-02T03:04:05Z",
          "2026-01-02T03:04:05.120Z",
          "1969-12-31T23:59:59.999999Z",
          "2026-01-02T03:04:05.123456789Z"
        }) {
      assertEquals(
          Instant.parse(time),
          Batches.rows(builder("").open(stream("{'t':'" + time + "'}"))).get(0).get("t"));
    }
    assertEquals(
        "[t#2026-01-02T02:00:00Z]",
        rows(
            builder("-schema t:datetime")
                .timezone(ZoneId.of("Europe/Oslo"))
                .timestampFormat("dd.MM.yyyy HH"),
            "{'t':'02.01.2026 03'}"));
  }

  @Test
  public void aYamlSchemaGivesExactlyItsTypes() throws Exception {
    String[][] cases = {
      {"bool", "true", "Bool", "true"},
      {"int8", "-128", "Int(8, true)", "-128"},
      {"int16", "-300", "Int(16, true)", "-300"},
      {"int32", "7", "Int(32, true)", "7"},
      {"int64", "7", "Int(64, true)", "7L"},
      {"uint8", "127", "Int(8, false)", "127"},
      {"uint16", "65", "Int(16, false)", "A"},
      {"uint32", "7", "Int(32, false)", "7"},
      {"uint64", "18446744073709551615", "Int(64, false)", "-1L"},
      {"float16", "1", "FloatingPoint(HALF)", "" + 0x3C00},
      {"float32", "0.1", "FloatingPoint(SINGLE)", "0.1F"},
      {"float64", "0.1", "FloatingPoint(DOUBLE)", "0.1"},
      {"decimal128(30,2)", "-1e25", "Decimal(30, 2, 128)", "-1" + repeat("0", 25) + ".00BD"},
      {"timestamp[s]", "'2026-01-02 03:04:05'", "Timestamp(SECOND, null)", "2026-01-02T03:04:05Z"},
      {
        "timestamp(ns)",
        "'1970-01-01T01:00:00.000000001+01:00'",
        "Timestamp(NANOSECOND, null)",
        "1970-01-01T00:00:00.000000001Z"
      },
      {"date32", "'1969-12-30'", "Date(DAY)", "-2"},
      {"date64", "'2026-01-02'", "Date(MILLISECOND)", "2026-01-02T00:00"},
      {"time32[s]", "'00:01:01'", "Time(SECOND, 32)", "61"},
      {"time64[us]", "'00:00:01.5'", "Time(MICROSECOND, 64)", "1500000L"},
      {"string", "'x'", "Utf8", "'x'"},
      {"large_string", "'x'", "LargeUtf8", "'x'"},
      {"binary", "'x'", "Binary", "b'x'"},
      {"large_binary", "'x'", "LargeBinary", "b'x'"}
    };
    for (String[] example : cases) {
      Path yaml = files.write("schema.yaml", "columns:\n- name: v\n  type: " + example[0] + "\n");
      String value = "{'v':" + example[1] + "}\n";
      try (VectorSchemaRoot batch =
          builder("").schemaFile(yaml).parseOne(json(value + "{}\n" + value))) {
        assertEquals(example[2], batch.getVector("v").getField().getType().toString());
        assertEquals(
            "[v#" + example[3] + "] [v#null] [v#" + example[3] + "]", showAll(Batches.rows(batch)));
      }
    }
  }

  @Test
  public void anExplicitSchemaIsTheBatchesOwn() throws Exception {
    Field item = Field.nullable("element", new ArrowType.Int(16, true));
    Schema schema =
        new Schema(
            Arrays.asList(
                Field.notNullable("id", new ArrowType.Int(32, true)),
                new Field(
                    "l",
                    FieldType.nullable(ArrowType.List.INSTANCE),
                    Collections.singletonList(item))),
            Collections.singletonMap("origin", "test"));
    try (JsonArrowReader reader =
        builder("").schema(schema).open(stream("{'l':[1],'id':2}\n{'l':[]}"))) {
      assertEquals(schema, reader.getVectorSchemaRoot().getSchema());
      assertTrue(reader.loadNextBatch());
      assertEquals("[id#2,l#[1]]", showAll(Batches.rows(reader.getVectorSchemaRoot())));
      assertMentions(
          assertThrows(IOException.class, reader::loadNextBatch).getMessage(),
          "line 2",
          "id",
          "nullable");
    }
  }

  @Test
  public void unexpectedFieldsAreIgnoredRefusedOrInferred() throws Exception {
    Schema schema =
        new Schema(Collections.singletonList(Field.nullable("a", new ArrowType.Int(32, true))));
    String text = "{'a':1,'extra':true}";
    assertEquals("[a#1]", rows(builder("").schema(schema), text));
    assertEquals(
        "[a#1,extra#true]",
        rows(builder("").schema(schema).unexpectedFields(UnexpectedFields.INFER), text));
    assertMentions(
        assertThrows(
                IOException.class,
                () ->
                    rows(builder("").schema(schema).unexpectedFields(UnexpectedFields.ERROR), text))
            .getMessage(),
        "extra");
  }

  @Test
  public void theBuilderSetsRecordsKeysAndSkipping() throws Exception {
    assertEquals(
        "[n#1] [n#null]",
        rows(
            builder("-schema n:int").records("/r").key("n", "the n").skipErrors(true),
            "{'r':[{'the n':1},{'the n':'x'}]}"));
  }

  @Test
  public void aFailedReadAllOrParseOneLeaksNothing() throws Exception {
    String text = repeat("{'n':1}\n", 50) + "{'n':x}\n";
    try (JsonArrowReader reader = builder("-schema n:int -blockSize 80").open(stream(text))) {
      assertMentions(assertThrows(IOException.class, reader::readAll).getMessage(), "line 51");
      assertMentions(
          assertThrows(IOException.class, reader::loadNextBatch).getMessage(), "line 51");
    }
    assertMentions(
        assertThrows(IOException.class, () -> builder("-schema n:int").parseOne(json(text)))
            .getMessage(),
        "line 51");
  }

  @Test
  public void inferenceHoldsABoundedSampleOfAStreamAndClosingClosesIt() throws Exception {
    AtomicBoolean closed = new AtomicBoolean();
    byte[] text = json(repeat("{'n':1}\n", 500_000) + "{'n':1.5}\n").getBytes(UTF_8);
    InputStream in =
        new ByteArrayInputStream(text) {
          @Override
          public void close() {
            closed.set(true);
          }
        };
    try (JsonArrowReader reader = builder("").sample(100_000).open(in)) {
      assertTrue(in.available() > text.length / 2);
      assertMentions(
          assertThrows(IOException.class, reader::readAll).getMessage(),
          "line 500001",
          "-sample all");
      assertFalse(closed.get());
    }
    assertTrue(closed.get());
  }

  @Test
  public void aDirectoryIsReadWithItsSidecarsAndPartitions() throws Exception {
    new DirectStore(files.path("in/day=1"), "-binary base64")
        .store("n:int,b:bytearray", Values.tuple(1, new DataByteArray("x")));
    assertEquals("[b#b'x',day#'1',n#1]", showAll(Batches.rows(builder("").open(files.path("in")))));
    assertMentions(
        assertThrows(IOException.class, () -> builder("").open(files.path("absent"))).getMessage(),
        "absent");
  }

  @Test
  public void aGzipFileThatIsCutAnywhereInAStreamIsRefused() throws Exception {
    String line = json("{'n':1}\n");
    byte[] whole = Compression.compress("gz", line, line);
    assertEquals(
        "[n#1L] [n#1L]", showAll(Batches.rows(builder("").open(files.write("whole.gz", whole)))));
    for (int length = 1; length < whole.length; length++) {
      Path cut = files.write("cut.gz", Arrays.copyOf(whole, length));
      if (length != whole.length / 2) {
        assertMentions(
            assertThrows(
                    "Cut at " + length,
                    IOException.class,
                    () -> Batches.rows(builder("-onError skip").open(cut)))
                .getMessage(),
            "cut.gz");
      }
    }
  }

  @Test
  public void aFileInACodecThatTheJdkLacksIsReadOrRefusedEvenUnderSkip() throws Exception {
    Path input = files.write("in.json.bz2", Compression.compress("bz2", json("{'n':1}\n")));
    try {
      assertEquals("[n#1]", rows(input));
    } catch (IOException refusal) {
      assertMentions(refusal.getMessage(), "in.json.bz2");
    }
  }

  private String rows(Path input) throws IOException {
    return showAll(Batches.rows(builder("-schema n:int -onError skip").open(input)));
  }

  @Test
  public void aWrongOptionIsRefusedAtOnce() {
    assertMentions(
        assertThrows(IllegalArgumentException.class, () -> builder("-thread 2")).getMessage(),
        "-threads");
    assertMentions(
        assertThrows(IllegalArgumentException.class, () -> builder("").threads(0)).getMessage(),
        "-threads");
  }

  @Test
  public void itRunsWithoutPigAndHadoop() throws Exception {
    List<URL> jars = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      if (!new File(entry).getName().matches("(pig-0|hadoop-|joda-).*")) {
        jars.add(new File(entry).toURI().toURL());
      }
    }
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader =
        new URLClassLoader(
            jars.toArray(new URL[0]), ClassLoader.getSystemClassLoader().getParent())) {
      Thread.currentThread().setContextClassLoader(loader);
      assertThrows(ClassNotFoundException.class, () -> loader.loadClass(Tuple.class.getName()));
      try (AutoCloseable batch =
          (AutoCloseable)
              loader
                  .loadClass(JsonArrowReader.class.getName())
                  .getMethod("parseOne", String.class)
                  .invoke(null, json("{'n':1}"))) {
        assertEquals(1, batch.getClass().getMethod("getRowCount").invoke(batch));
      }
    } finally {
      Thread.currentThread().setContextClassLoader(context);
    }
  }
}
