package io.pigjson;

import static io.pigjson.testing.Messages.assertMentions;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.Values;
import io.pigjson.testing.Workspace;
import java.nio.file.Path;
import org.apache.pig.ResourceSchema;
import org.apache.pig.impl.util.Utils;
import org.junit.Rule;
import org.junit.Test;

/** Mistakes in a loader's or a storer's arguments fail at once, and name the word at fault. */
public class OptionsTest {
  @Rule public final Workspace files = new Workspace();

  private static void refuses(String schema, String options, String... words) {
    assertMentions(
        assertThrows(IllegalArgumentException.class, () -> new JsonLoader(schema, options))
            .getMessage(),
        words);
  }

  @Test
  public void anUnknownOptionSuggestsTheNearest() {
    refuses("", "-onErorr skip", "-onErorr", "-onError");
    refuses("", "-asmap", "-asmap", "-asMap");
    refuses("", "-nestedLoad", "-nestedLoad");
    refuses("", "-omitNulls", "-omitNulls", "writing");
    assertMentions(
        assertThrows(IllegalArgumentException.class, () -> new JsonStorage("-omitNull"))
            .getMessage(),
        "-omitNulls");
    assertMentions(
        assertThrows(IllegalArgumentException.class, () -> new JsonStorage("-rest r")).getMessage(),
        "-rest",
        "reading");
  }

  @Test
  public void aBadValueIsNamedWithItsOption() {
    String[] mistakes = {
      "-onError ignore", "-layout ndjson", "-epoch seconds", "-binary hex",
          "-unexpectedFields drop", "-sample lots", "-blockSize 0", "-maxRecordSize 9g",
      "-timezone Mars/Base", "-encoding klingon", "-key nokey", "-records Records",
          "-modifiedAfter yesterday", "-maxErrors 200%", "-threads 0", "-timestampFormat yyyy-bb"
    };
    for (String mistake : mistakes) {
      refuses("", mistake, mistake.split(" "));
    }
  }

  @Test
  public void aMissingValueOrQuoteIsRefused() {
    refuses("", "-onError", "-onError", "value");
    refuses("", "-timestampFormat dd/MM/yyyy HH:mm", "HH:mm", "quotes");
    refuses("", "-key \"a=b c", "quote");
  }

  @Test
  public void anOptionIsNotTakenForTheValueOfAnother() {
    refuses("a:int", "-rest -tagFile", "-rest");
    refuses("a:int", "-onError skip -rejects -tagFile", "-rejects");
  }

  @Test
  public void optionsThatWouldHaveNoEffectAreRefused() {
    refuses("", "-rejects bad", "-rejects", "-onError skip");
    refuses("", "-maxErrors 3", "-maxErrors", "-onError skip");
    refuses("a:int", "-schemaFile s.yaml", "-schemaFile");
    refuses("", "-asMap -rest r", "-asMap", "-rest");
    refuses("", "-onError skip -onError fail", "-onError");
  }

  @Test
  public void patternsThatWouldGiveWrongTimesAreRefused() {
    refuses("", "-timestampFormat YYYY-MM-dd", "YYYY");
    refuses("", "-timestampFormat \"yyyy-MM-dd hh:mm\"", "hh");
  }

  @Test
  public void aBadSchemaIsRefused() {
    refuses("a:int,b:strng", "", "strng");
    refuses("a:int b:int", "", "b");
    refuses("m:map[integr]", "", "integr");
    refuses("t:(a:int", "", ")");
    refuses("twice:int,twice:long", "", "twice");
    refuses("_id:int", "", "_");
  }

  @Test
  public void schemaStringsMeanWhatTheyMeanToPig() throws Exception {
    String[] schemas = {
      "a:boolean,b:int,c:long,d:float,e:double,f:datetime,g:biginteger,h:bigdecimal,i:chararray,j:bytearray",
      "t:tuple(x:INT),b:bag{r:tuple(x:int)},c:{(x:int)},d:{r:(x:int,y:long)}",
      "m:map[],n:map[int],o:[(x:int)],p:[{(x:[double])}],q:bag{},r:tuple()",
      " a::x : int ,\n\tb::x:long "
    };
    for (String schema : schemas) {
      assertEquals(
          Values.describe(new ResourceSchema(Utils.parseSchema(schema))),
          files.load(schema, "", "{}").schema());
    }
  }

  @Test
  public void oneArgumentIsASchemaOrOptions() throws Exception {
    Path input = files.lines("in.json", "{'a':1}");
    assertEquals("(1)", new DirectLoad(input, () -> new JsonLoader("a:int")).rows());
    assertEquals("(1)", new DirectLoad(input, () -> new JsonLoader("-schema a:int")).rows());
    assertEquals("([a#1L])", new DirectLoad(input, () -> new JsonLoader(" -asMap")).rows());
  }

  @Test
  public void aNameThatAnOptionAddsTwiceNamesTheOption() throws Exception {
    files.load("more:int", "-rest more", "{}").assertRefused("more", "-rest");
    files
        .load("INPUT_FILE_NAME:int", "-tagFile", "{}")
        .assertRefused("INPUT_FILE_NAME", "-tagFile");
  }
}
