package io.pigjson;

import static io.pigjson.testing.Messages.assertMentions;
import static io.pigjson.testing.Values.show;
import static io.pigjson.testing.Workspace.json;
import static java.util.stream.Collectors.joining;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import io.pigjson.testing.LocalPig;
import io.pigjson.testing.Values;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;

/** FromJson and ToJson. */
public class FunctionsTest {
  @Rule public final Workspace files = new Workspace();
  @Rule public final LocalPig pig = new LocalPig(files);

  private static String parse(FromJson function, String text) throws IOException {
    return show(function.exec(Values.tuple(json(text))));
  }

  @Test
  public void fromJsonGivesATypedTupleOrAMap() throws Exception {
    files.lines("in.json", "{'body':'{\\'t\\':[\\'a\\'],\\'X\\':1}'}", "{'body':null}");
    String[] script = {
      "DEFINE Parse io.pigjson.FromJson('x:int, t:{(v:chararray)}');",
      "a = LOAD '$dir/in.json' USING JsonLoader();",
      "b = FOREACH a GENERATE Parse(body) AS p, io.pigjson.FromJson(body) AS m;"
    };
    assertEquals("p:(x:int,t:{(v:chararray)}),m:[]", pig.describe(script));
    assertEquals("((1,{('a')}),[X#1L,t#{('a')}]) (null,null)", pig.rows(script));
  }

  @Test
  public void aParsedTupleOfOneFieldMayBeFlattened() throws Exception {
    files.lines("in.txt", "{'x':1}");
    assertEquals(
        "(2)",
        pig.rows(
            "DEFINE Parse io.pigjson.FromJson('x:int');",
            "a = LOAD '$dir/in.txt' USING PigStorage() AS (line);",
            "b = FOREACH a GENERATE FLATTEN(Parse(line));",
            "c = FOREACH b GENERATE x + 1;"));
  }

  @Test
  public void fromJsonTakesTheLoadersOptions() throws Exception {
    assertEquals(
        "(1970-01-01T00:00:01.000Z,[z#2L])",
        parse(new FromJson("t:datetime", "-epoch s -key t=@ -rest r"), "{'@':1,'z':2}"));
    assertEquals("(1)", parse(new FromJson("a:int", "-byPosition"), "{\n'b':1\n}"));
    assertMentions(
        assertThrows(IllegalArgumentException.class, () -> new FromJson("-tagFile")).getMessage(),
        "-tagFile");
  }

  @Test
  public void fromJsonRefusesOrSkipsBadTextAndKeepsNothingOfIt() throws Exception {
    FromJson strict = new FromJson("n:int,s:chararray");
    FromJson skipping = new FromJson("n:int,s:chararray", "-onError skip");
    for (String text : new String[] {"{'s':'x','n':", "{'n':1} {'n':2}", "7"}) {
      assertMentions(
          assertThrows(IOException.class, () -> parse(strict, text)).getMessage(),
          json(text),
          "-onError skip");
      assertEquals("null", parse(skipping, text));
      assertEquals("(2,null)", parse(skipping, "{'n':2}"));
    }
    assertMentions(
        assertThrows(IOException.class, () -> parse(strict, "{'n':1.5}")).getMessage(),
        "field n",
        "1.5");
    assertEquals("(null,'x')", parse(skipping, "{'n':1.5,'s':'x'}"));
    assertEquals("null", parse(strict, " "));
  }

  @Test
  public void fromJsonsResultsAreNotChangedByLaterCalls() throws Exception {
    FromJson function = new FromJson("s:chararray,b:bytearray,m:[]");
    Object first = function.exec(Values.tuple(json("{'s':'a','b':'b','m':{'k':[1]}}")));
    function.exec(Values.tuple(json("{'s':'x','b':'y','m':{'j':[2]}}")));
    assertEquals("('a',b'b',[k#{(1L)}])", show(first));
  }

  @Test
  public void toJsonUsesItsArgumentsFieldNamesInEachPlace() throws Exception {
    files.lines("in.json", "{'id':1,'t':{'x':2,'y':null},'b':[{'v':'a'}],'m':{'k':[1]}}");
    assertEquals(
        "("
            + Stream.of(
                    "{'x':2,'y':null}",
                    "[{'v':'a'}]",
                    "{'k':[1]}",
                    "{'id':1,'b':[{'v':'a'}]}",
                    "{'x':2}",
                    "['a']")
                .map(text -> show(json(text)))
                .collect(joining(","))
            + ")",
        pig.rows(
            "DEFINE Write io.pigjson.ToJson();",
            "DEFINE Short io.pigjson.ToJson('-omitNulls -bareArrays');",
            "a = LOAD '$dir/in.json' USING JsonLoader('id:int,t:(x:int,y:int),b:{(v:chararray)},m:[]');",
            "b = FOREACH a GENERATE Write(t), Write(b), Write(m), Write(id, b), Short(t), Short(b);"));
  }

  @Test
  public void toJsonOfAStarOrAGroupKeepsTheNames() throws Exception {
    files.lines("in.json", "{'k':1,'v':'a'}");
    assertEquals(
        "("
            + show(json("{'group':1,'a':[{'k':1,'v':'a'}]}"))
            + ","
            + show(json("[{'v':'a'}]"))
            + ")",
        pig.rows(
            "a = LOAD '$dir/in.json' USING JsonLoader();",
            "g = GROUP a BY k;",
            "b = FOREACH g GENERATE io.pigjson.ToJson(*), io.pigjson.ToJson(a.v);"));
  }
}
