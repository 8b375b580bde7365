package io.pigjson;

import static io.pigjson.testing.Messages.assertMentions;
import static io.pigjson.testing.Values.show;
import static io.pigjson.testing.Workspace.json;
import static java.util.stream.Collectors.joining;
import static org.apache.commons.lang3.StringUtils.repeat;
import static org.junit.Assert.assertEquals;

import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.InferredRows;
import io.pigjson.testing.LocalPig;
import io.pigjson.testing.Oracle;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.parser.QueryParser;
import org.junit.Rule;
import org.junit.Test;

/** Schemas that nobody has typed. */
public class InferenceTest {
  @Rule public final Workspace files = new Workspace();
  @Rule public final LocalPig pig = new LocalPig(files);

  private void infers(String type, String... values) throws Exception {
    String[] lines = Stream.of(values).map(value -> "{'v':" + value + "}").toArray(String[]::new);
    DirectLoad load = files.load("", "", lines);
    assertEquals(Arrays.toString(values), "v:" + type, load.schema());
    InferredRows.assertNothingIsLost(Oracle.parseAll(json(String.join("\n", lines))), load);
  }

  private Path generated(int count, IntFunction<String> line) throws IOException {
    return files.input(
        json(IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"))));
  }

  @Test
  public void numbersGetATypeThatHoldsThemAll() throws Exception {
    infers("long", "1", "null", "-9223372036854775808");
    infers("biginteger", "1", "9223372036854775808");
    infers("double", "1", "2.5");
    infers("double", "9007199254740992", "1e2", "NaN");
    infers("bigdecimal", "9007199254740993", "0.5");
    infers("bigdecimal", "0.5", "-9007199254740993");
    infers("boolean", "true", "null");
  }

  @Test
  public void stringsStayTextUnlessAllAreDateTimesThatPigHoldsExactly() throws Exception {
    infers("chararray", "'00001'", "'2'");
    infers("chararray", "'true'");
    infers("datetime", "'2026-09-16T13:01:00'", "null", "'2026-09-16 13:01:00.123000+02:00'");
    infers("chararray", "'2026-09-16T13:01:00.123456Z'");
    infers("chararray", "'2026-09-16T13:01:00Z'", "'soon'");
    infers("chararray", "'2026-02-30T13:01:00Z'");
    infers("chararray", "'2026-09-16'");
  }

  @Test
  public void onlyNullOrAMixOfKindsIsText() throws Exception {
    infers("chararray", "null");
    infers("chararray", "1", "'x'");
    infers("chararray", "1", "true");
    infers("chararray", "1", "''");
    infers("chararray", "{'a':1}", "[1]", "2.50");
  }

  @Test
  public void objectsAreTuplesAndArraysAreBags() throws Exception {
    infers("(b:long,a:double)", "{'b':1}", "{'a':1.5}", "null");
    infers("{(a:long,b:boolean)}", "[{'a':1}]", "[]", "[{'b':true},null]");
    infers("{(a:long)}", "[{'a':1},{}]");
    infers("{(array_element:double)}", "[1,null,2.5]");
    infers("{(array_element:{(array_element:long)})}", "[[1,2],[]]");
    infers("{(array_element:chararray)}", "[]");
    infers("{(array_element:chararray)}", "[1,{'array_element':2},[3]]");
    infers("{(a:(a:long))}", "[{'a':{'a':1}},{'a':null}]");
  }

  @Test
  public void objectsWhoseKeysAreDataAreMapsButNeverAtTheTop() throws Exception {
    DirectLoad nested = DirectLoad.of(generated(500, i -> "{'m':{'user" + i + "':" + i + "}}"));
    assertEquals("m:[long]", nested.schema());
    assertEquals("([user499#499L])", show(nested.tuples().get(499)));
    assertEquals(
        500,
        DirectLoad.of(generated(500, i -> "{'user" + i + "':1}"))
            .resourceSchema()
            .getFields()
            .length);
  }

  @Test
  public void aWideObjectWhoseKeysAreAlwaysThereIsATuple() throws Exception {
    String members = IntStream.range(0, 300).mapToObj(i -> "'k" + i + "':1").collect(joining(","));
    assertMentions(
        DirectLoad.of(generated(20, i -> "{'t':{" + members + "}}")).schema(),
        "t:(k0:long,k1:long,");
  }

  @Test
  public void tenThousandFieldsAreInferredAndNoMore() throws Exception {
    assertEquals(
        10_000,
        DirectLoad.of(generated(10_000, i -> "{'k" + i + "':1}"))
            .resourceSchema()
            .getFields()
            .length);
    DirectLoad.of(generated(10_001, i -> "{'k" + i + "':1}")).assertRefused("10,000", "-asMap");
  }

  @Test
  public void ordersDescribeAsLongDateTimeDoubleAndText() throws Exception {
    Path orders =
        generated(
            20_000,
            i ->
                "{'order_id': "
                    + i
                    + ", 'ts': '2026-09-16T13:01:00', 'amount': 1.5, 'coupon': null}");
    assertEquals(
        "order_id:long,ts:datetime,amount:double,coupon:chararray",
        pig.describe("a = LOAD '" + orders + "' USING JsonLoader();"));
  }

  @Test
  public void theLastRecordStillChangesTheSchema() throws Exception {
    Path input =
        generated(100_000, i -> i < 99_999 ? "{'n':1,'c':null}" : "{'late':true,'n':0.5,'c':7}");
    assertEquals("n:double,c:long,late:boolean", DirectLoad.of(input).schema());
    assertEquals("n:double,c:long,late:boolean", DirectLoad.of(input, "", "-sample 64k").schema());
  }

  @Test
  public void keysThatPigCannotSpellGetUniqueNamesAndAreReadByTheirOwnKeys() throws Exception {
    assertEquals(
        "timestamp:long,id_orig_h:long,order_:long",
        files.load("", "", "{'@timestamp':1,'id.orig_h':2,'order':3}").schema());
    files.lines(
        "in.json",
        "{'_id':1,'id':2,'ID':3,'$id':4,'':5,'日本':6,'中国':7,'1st':8,'a::b':9,'id_2':10,'GROUP':11,'é':12}");
    String load = "a = LOAD '$dir/in.json' USING JsonLoader();";
    String names = pig.describe(load).replace(":long", "");
    assertEquals(
        "(1L,2L,3L,4L,5L,6L,7L,8L,9L,10L,11L,12L)",
        pig.fetch(load, "b = FOREACH a GENERATE " + names + ";"));
  }

  @Test
  public void everyWordOfPigsGrammarGetsANameThatAForeachCanUse() throws Exception {
    Set<String> words =
        new TreeSet<>(
            Arrays.asList(
                "dump",
                "describe",
                "explain",
                "illustrate",
                "set",
                "cat",
                "ls",
                "run",
                "exec",
                "eval",
                "lower",
                "count"));
    Stream.of(QueryParser.tokenNames)
        .filter(name -> name.matches("[A-Z]+"))
        .forEach(name -> words.add(name.toLowerCase(Locale.ROOT)));
    words.addAll(Arrays.asList("eq", "neq", "gt", "gte", "lt", "lte", "matches"));
    files.lines(
        "in.json", words.stream().map(word -> "'" + word + "':1").collect(joining(",", "{", "}")));
    String load = "a = LOAD '$dir/in.json' USING JsonLoader();";
    String names = pig.describe(load).replace(":long", "");
    assertEquals(
        "(" + repeat("1L", ",", words.size()) + ")",
        pig.fetch(load, "b = FOREACH a GENERATE " + names + ";"));
  }

  /** 20,000 records, of which one that a small sample passes over is odd. */
  private Path withOddRecord(String odd) throws IOException {
    return generated(20_000, i -> i == 7000 ? odd : "{'n':1,'t':{'x':1}}");
  }

  @Test
  public void aMisfitOrANewKeyPastTheSamplePointsToSampleAll() throws Exception {
    for (String odd :
        new String[] {"{'n':1.5}", "{'n':1,'late':1}", "{'t':{'late':1}}", "{'N':1}"}) {
      Path input = withOddRecord(odd);
      DirectLoad.of(input, "", "-sample 16k").assertRefused("line 7001", "-sample all");
      assertEquals(20_000, DirectLoad.of(input, "", "-sample all").tuples().size());
    }
  }

  @Test
  public void aNewTopLevelKeyIsHarmlessWhenColumnsAreNamedOrItIsIgnored() throws Exception {
    Path input = withOddRecord("{'n':1,'late':1}");
    assertEquals(20_000, DirectLoad.of(input, "", "-sample 16k").columns(0).tuples().size());
    assertEquals(
        20_000, DirectLoad.of(input, "", "-sample 16k -unexpectedFields ignore").tuples().size());
    assertEquals(
        "(1L,null,[late#1L])",
        show(DirectLoad.of(input, "", "-sample 16k -rest r").tuples().get(7000)));
    DirectLoad.of(withOddRecord("{'t':{'late':1}}"), "", "-sample 16k")
        .columns(1)
        .assertRefused("t.late");
  }

  @Test
  public void aSampleIsSpreadOverFiles() throws Exception {
    for (int i = 0; i < 60; i++) {
      files.write(String.format("in/%02d.json", i), json(repeat("{'k" + i / 20 + "':1}\n", 2000)));
    }
    assertEquals(
        "k0:long,k1:long,k2:long", DirectLoad.of(files.path("in"), "", "-sample 256k").schema());
  }

  @Test
  public void anInputWithNoRecordsAndNoSchemaSaysSo() throws Exception {
    DirectLoad.of(files.input("\n")).assertRefused("input.json", "no records", "schema");
    DirectLoad.of(files.newFolder("empty")).assertRefused("empty", "no records", "schema");
  }

  @Test
  public void aDroppedLineLeavesNoTraceInTheSchema() throws Exception {
    assertEquals(
        "a:long",
        files.load("", "-onError skip", "{'a':1}", "{'ghost':1,'a':'x',", "{'a':2}").schema());
  }

  @Test
  public void deepNestingIsInferredAndRunsThroughAJob() throws Exception {
    for (String[] level : new String[][] {{"{'a':", "}"}, {"[", "]"}, {"[{'a':", "}]"}}) {
      String record = json("{'v':" + repeat(level[0], 450) + "1" + repeat(level[1], 450) + "}");
      DirectLoad load = DirectLoad.of(files.input(record));
      InferredRows.assertNothingIsLost(Oracle.parseAll(record), load);
      Path out = files.fresh("out");
      pig.run(
          "a = LOAD '" + files.input(record) + "' USING JsonLoader();",
          "STORE a INTO '" + out + "' USING JsonStorage();");
      assertEquals(load.rows(), DirectLoad.of(out).rows());
    }
  }
}
