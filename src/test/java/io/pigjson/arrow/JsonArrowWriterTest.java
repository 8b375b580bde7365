package io.pigjson.arrow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.Decimal256Vector;
import org.apache.arrow.vector.DurationVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.NullVector;
import org.apache.arrow.vector.TimeStampSecTZVector;
import org.apache.arrow.vector.VarBinaryVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.ViewVarCharVector;
import org.apache.arrow.vector.complex.FixedSizeListVector;
import org.apache.arrow.vector.dictionary.Dictionary;
import org.apache.arrow.vector.dictionary.DictionaryProvider;
import org.apache.arrow.vector.types.TimeUnit;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.DictionaryEncoding;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.commons.io.IOUtils;
import org.junit.After;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class JsonArrowWriterTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final BufferAllocator allocator = new RootAllocator();
  private final DictionaryProvider.MapDictionaryProvider dictionaries =
      new DictionaryProvider.MapDictionaryProvider();
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  @After
  public void noMemoryIsLeft() {
    allocator.close();
  }

  /** Writes and closes a batch. Double quotes come back as single ones. */
  private String write(VectorSchemaRoot batch, String options) throws IOException {
    out.reset();
    try (VectorSchemaRoot owned = batch;
        JsonArrowWriter writer = JsonArrowWriter.open(out, options)) {
      writer.write(owned, dictionaries);
    }
    return out.toString("UTF-8").replace('"', '\'');
  }

  private String write(int rows, FieldVector... vectors) throws IOException {
    VectorSchemaRoot batch = VectorSchemaRoot.of(vectors);
    batch.setRowCount(rows);
    return write(batch, "");
  }

  private String rewrite(String json, String reading, String writing) throws IOException {
    return write(JsonArrowReader.parseOne(json.replace('\'', '"'), reading), writing).trim();
  }

  @Test
  public void nestedValuesAndEscapesComeBackAsTheyWere() throws IOException {
    String json =
        "{'a':[[1,null],[]],'o':{'s':'é\\n\\\\\\u0001','l':[{'x':-0.5},null]},'t':'1969-12-31T23:59:59.250Z'}\n{'a':null,'o':null,'t':null}";
    assertEquals(json, rewrite(json, "", ""));
  }

  @Test
  public void bigNumbersAndUntypedMapsAreRealJson() throws IOException {
    String json = "{'i':123456789012345678901234567890,'d':1.50,'m':{'k':[1,'a b']},'s':'{}'}";
    assertEquals(
        json, rewrite(json, "-schema \"i:biginteger, d:bigdecimal, m:map[], s:chararray\"", ""));
  }

  @Test
  public void nanAndInfinitiesAreQuoted() throws IOException {
    assertEquals("{'a':['NaN','-Infinity']}", rewrite("{'a':[NaN,-Infinity]}", "", ""));
  }

  @Test
  public void theWritingOptionsApply() throws IOException {
    assertEquals("{'o':{'b':1}}", rewrite("{'a':null,'o':{'b':1,'c':null}}", "", "-omitNulls"));
    assertEquals(
        "{'id':1,'l':[{'@x':2}]}",
        rewrite("{'a::id':1,'l':[{'x':2}]}", "", "-shortNames -key l.x=@x"));
    assertEquals("{'l':[2,null]}", rewrite("{'l':[{'x':2},{}]}", "", "-bareArrays"));
    assertEquals("{'k':[1]}", rewrite("{'k': [1]}", "-asMap", "-asMap"));
    assertEquals("{'b':'YWI='}", rewrite("{'b':'ab'}", "-schema b:bytearray", "-binary base64"));
    assertEquals(
        "{'t':'02/01/2026'}",
        rewrite("{'t':'2026-01-02T00:00:00Z'}", "", "-timestampFormat dd/MM/yyyy"));
  }

  @Test
  public void aReadingOptionIsRefused() {
    assertThrows(IllegalArgumentException.class, () -> JsonArrowWriter.open(out, "-onError skip"));
  }

  @Test
  public void typesThatTheReaderNeverMakesAreWritten() throws IOException {
    ViewVarCharVector view = new ViewVarCharVector("view", allocator);
    view.setSafe(0, "longer than twelve bytes".getBytes(UTF_8));
    FixedSizeListVector pair = FixedSizeListVector.empty("pair", 2, allocator);
    IntVector items =
        pair.<IntVector>addOrGetVector(FieldType.nullable(new ArrowType.Int(32, true))).getVector();
    pair.allocateNew();
    pair.setNotNull(0);
    items.setSafe(1, 7);
    Decimal256Vector wide = new Decimal256Vector("wide", allocator, 50, 3);
    wide.setSafe(0, new BigDecimal("-0.001"));
    DurationVector span =
        new DurationVector(
            "span", FieldType.nullable(new ArrowType.Duration(TimeUnit.MILLISECOND)), allocator);
    span.setSafe(0, 61_500);
    TimeStampSecTZVector zoned = new TimeStampSecTZVector("zoned", allocator, "Asia/Kolkata");
    zoned.setSafe(0, 0);
    assertEquals(
        "{'view':'longer than twelve bytes','pair':[null,7],'wide':-0.001,'span':'PT1M1.5S','zoned':'1970-01-01T05:30:00+05:30','none':null}\n",
        write(1, view, pair, wide, span, zoned, new NullVector("none")));
  }

  @Test
  public void aDictionaryEncodedVectorIsWrittenAsItsValues() throws IOException {
    DictionaryEncoding encoding = new DictionaryEncoding(1, false, null);
    try (VarCharVector words = new VarCharVector("words", allocator)) {
      words.setSafe(0, "red".getBytes(UTF_8));
      words.setValueCount(1);
      dictionaries.put(new Dictionary(words, encoding));
      IntVector codes =
          new IntVector("c", new FieldType(true, encoding.getIndexType(), encoding), allocator);
      codes.setSafe(1, 0);
      assertEquals("{'c':null}\n{'c':'red'}\n", write(2, codes));
    }
  }

  @Test
  public void bytesThatAreNotTextFailAfterTheLastWholeLine() throws IOException {
    VarBinaryVector bytes = new VarBinaryVector("b", allocator);
    bytes.setSafe(0, new byte[] {'a'});
    bytes.setSafe(1, new byte[] {-1});
    assertTrue(
        assertThrows(IOException.class, () -> write(2, bytes))
            .getMessage()
            .contains("-binary base64"));
    assertEquals("{\"b\":\"a\"}\n", out.toString("UTF-8"));
  }

  @Test
  public void textTaggedAsJsonCannotBreakOutOfItsField() {
    Map<String, String> tag = Collections.singletonMap("ARROW:extension:name", "arrow.json");
    VarCharVector text =
        new VarCharVector("j", new FieldType(true, ArrowType.Utf8.INSTANCE, null, tag), allocator);
    text.setSafe(0, "1,\"admin\":true".getBytes(UTF_8));
    assertTrue(
        assertThrows(IOException.class, () -> write(1, text)).getMessage().contains("Field j"));
  }

  @Test
  public void aFileNamedGzIsGzipped() throws IOException {
    Path path = folder.getRoot().toPath().resolve("out.jsonl.gz");
    try (VectorSchemaRoot batch = JsonArrowReader.parseOne("{\"a\":1}");
        JsonArrowWriter writer = JsonArrowWriter.open(path)) {
      writer.write(batch);
    }
    try (InputStream in = new GZIPInputStream(Files.newInputStream(path))) {
      assertEquals("{\"a\":1}\n", IOUtils.toString(in, UTF_8));
    }
  }
}
