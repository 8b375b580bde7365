package io.pigjson;

import static io.pigjson.testing.Values.show;
import static io.pigjson.testing.Workspace.json;
import static org.apache.commons.lang3.StringUtils.repeat;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import io.pigjson.testing.Console;
import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.junit.Rule;
import org.junit.Test;

/** Which key fills which field. */
public class KeysTest {
  @Rule public final Workspace files = new Workspace();

  /** More than a head of one line, and then another. */
  private Path pastTheHead(String usual, String late) throws IOException {
    return files.input(json(repeat(usual + "\n", (1 << 20) / usual.length() + 1) + late + "\n"));
  }

  private static String lastRow(DirectLoad load) throws Exception {
    List<Tuple> rows = load.tuples();
    return show(rows.get(rows.size() - 1));
  }

  @Test
  public void keysMatchByNameAtEveryDepthInAnyOrder() throws Exception {
    assertEquals(
        "(1,(2,{(3,4)})) (1,(2,{(3,4)})) (null,(null,{(null,null)}))",
        files
            .load(
                "a:int,t:(b:int,g:{(c:int,d:int)})",
                "",
                "{'a':1,'t':{'b':2,'g':[{'c':3,'d':4}]}}",
                "{'t':{'g':[{'d':4,'c':3}],'b':2},'a':1}",
                "{'t':{'g':[{}]}}")
            .rows());
  }

  @Test
  public void aKeyMayBeSpelledWithEscapesOrSpaceAroundIt() throws Exception {
    assertEquals(
        "(1) (2) (3) (4)",
        files.load("ab:int", "", "{'ab':1}", "{'ab':2}", "{'\\u0061b':3}", "{ 'ab'\t: 4 }").rows());
  }

  @Test
  public void theLastDuplicateWins() throws Exception {
    assertEquals(
        "(2,(null,4),{(6)})",
        files
            .load(
                "a:int,t:(x:int,y:int),b:{(x:int)}",
                "",
                "{'a':1,'t':{'x':3},'b':[5,5],'a':2,'t':{'y':4},'b':[6]}")
            .rows());
    assertEquals("(null)", files.load("a:int", "", "{'a':1,'a':null}").rows());
    assertEquals("(2)", files.load("a:int", "", "{'a':'misfit','a':2}").rows());
  }

  @Test
  public void aFieldTakesTheOneKeyThatDiffersInCaseAndPunctuation() throws Exception {
    assertEquals(
        "(1,2,3,4,(5))",
        files
            .load(
                "id:int,timestamp:int,order_:int,userid:int,t:(firstName:int)",
                "",
                "{'T':{'First Name':5},'user_id':4,'order':3,'@timestamp':2,'_id':1}")
            .rows());
  }

  @Test
  public void anExactKeyInTheHeadLeavesNearKeysAlone() throws Exception {
    assertEquals(
        "(null) (2) (4)",
        files.load("id:int", "", "{'_id':1}", "{'id':2}", "{'ID':3,'id':4}").rows());
  }

  @Test
  public void aKeyThatIsAnotherFieldsIsNotTaken() throws Exception {
    assertEquals("(1,null)", files.load("user_id:int,userid:int", "", "{'user_id':1}").rows());
  }

  @Test
  public void twoNearKeysAreRefused() throws Exception {
    files
        .load("id:int", "", "{'_id':1}", "{'ID':2}")
        .assertRefused("input.json", "_id", "ID", "-key");
    files.load("id:int", "-onError skip", "{'_id':1,'ID':2}").assertRefused("-key");
    assertEquals("(2)", files.load("id:int", "-key id=ID", "{'_id':1,'ID':2}").rows());
  }

  @Test
  public void theExactKeyTurningUpPastTheHeadIsRefusedByEverySplit() throws Exception {
    Path input = pastTheHead("{'_id':1,'pad':'..............................'}", "{'id':2}");
    DirectLoad.of(input, "id:int", "").assertRefused("_id", "-key");
    DirectLoad.of(input, "id:int", "").splitSize(100_000).assertRefused("_id", "-key");
  }

  @Test
  public void aNearKeyFirstSeenPastTheHeadFillsItsField() throws Exception {
    Path input = pastTheHead("{'pad':'..............................'}", "{'User-Id':2}");
    assertEquals(
        "(2)",
        lastRow(DirectLoad.of(input, "userid:int", "-rest r").columns(0).splitSize(100_000)));
  }

  @Test
  public void aLaterSplitDecidesAsTheHeadDoes() throws Exception {
    Path input = pastTheHead("{'id':1,'pad':'..............................'}", "{'_id':2}");
    assertEquals("(null)", lastRow(DirectLoad.of(input, "id:int", "").splitSize(100_000)));
  }

  @Test
  public void eachFileHasItsOwnHead() throws Exception {
    files.lines("in/1.json", "{'_id':1}");
    files.lines("in/2.json", "{'ID':2}");
    files.lines("in/3.json", "{'id':3,'_id':0}");
    assertEquals("(1) (2) (3)", DirectLoad.of(files.path("in"), "id:int", "").rows());
  }

  @Test
  public void aRenameByPositionIsRefusedWithBothWaysOut() throws Exception {
    files
        .load("sku:int,amount:int", "", "{'sku':1,'qty':2}")
        .assertRefused("input.json", "amount", "qty", "-key", "-byPosition");
    files
        .load("t:(lon:int,lat:int)", "", "{'t':{'x':1,'y':2}}")
        .assertRefused("t.lon", "\"x\"", "-byPosition");
    files
        .load("b:{(name:int)}", "", "{'b':[{'n':1}]}")
        .assertRefused("b.name", "\"n\"", "-byPosition");
  }

  @Test
  public void aRenameByPositionIsRefusedWhicheverColumnsAreUsed() throws Exception {
    files
        .load("sku:int,amount:int", "", "{'sku':1,'qty':2}")
        .columns(0)
        .assertRefused("amount", "qty");
  }

  @Test
  public void anyOtherUnmatchedFieldGetsOneWarning() throws Exception {
    try (Console console = new Console()) {
      assertEquals(
          "(1,null) (2,null)",
          files.load("a:int,rare:int", "", "{'a':1}", "{'a':2,'b':0,'c':0}").rows());
      assertEquals(console.text(), 1, console.count("rare"));
    }
  }

  @Test
  public void aFieldThatIsMatchedOrPrunedGetsNoWarning() throws Exception {
    try (Console console = new Console()) {
      assertEquals(
          "(1)",
          files
              .load("a:int,b:int,t:(c:int)", "", "{'a':1,'B':null,'t':{'c':3}}")
              .columns(0)
              .rows());
      assertEquals(console.text(), 0, console.count("no key"));
    }
  }

  @Test
  public void byPositionFillsFieldsInKeyOrder() throws Exception {
    assertEquals(
        "(1,(2,3),{(4)}) (5,null,null)",
        files
            .load(
                "a:int,t:(x:int,y:int),b:{(z:int)}",
                "-byPosition",
                "{'t':1,'a':{'y':2,'x':3},'q':[{'r':4}],'more':0}",
                "{'b':5}")
            .rows());
  }

  @Test
  public void keyNamesTheKeyOfAFieldAtAnyDepth() throws Exception {
    assertEquals(
        "(2,1,{(3)},[k#(4)])",
        files
            .load(
                "a:int,b:int,g:{(x:int)},m:[(y:int)]",
                "-key a=b -key b=a -key \"g.x=p q\" -key m.y=é=.",
                "{'a':1,'b':2,'g':[{'p q':3}],'m':{'k':{'é=.':4}}}")
            .rows());
    files.load("amount:int", "-key amuont=x", "{'x':1}").assertRefused("amuont", "amount");
  }

  @Test
  public void unnamedFieldsAreCountedAmongThemselves() throws Exception {
    assertEquals("(1,2,3)", files.load("int,x:int,int", "", "{'val_1':3,'x':2,'val_0':1}").rows());
  }

  @Test
  public void unexpectedKeysAreIgnoredRefusedOrAppended() throws Exception {
    String line = "{'a':1,'t':{'x':2,'deep':3},'extra':'e'}";
    assertEquals("(1,(2))", files.load("a:int,t:(x:int)", "", line).rows());
    files
        .load("a:int,t:(x:int)", "-unexpectedFields error", line)
        .assertRefused("line 1", "t.deep");
    files.load("a:int,t:[]", "-unexpectedFields error", line).columns(0).assertRefused("extra");
    DirectLoad inferring = files.load("A:int,t:(x:int)", "-unexpectedFields infer", line);
    assertEquals("A:int,t:(x:int,deep:long),extra:chararray", inferring.schema());
    assertEquals("(1,(2,3L),'e')", inferring.rows());
  }

  @Test
  public void restHoldsTheUndeclaredKeysWhicheverColumnsAreUsed() throws Exception {
    String[] lines = {"{'x':[1],'_id':1,'y':null}", "{'_id':2}"};
    assertEquals("id:int,more:[]", files.load("id:int", "-rest more", lines).schema());
    assertEquals("(1,[x#{(1L)},y#null]) (2,[])", files.load("id:int", "-rest more", lines).rows());
    assertEquals(
        "([x#{(1L)},y#null]) ([])", files.load("id:int", "-rest more", lines).columns(1).rows());
  }

  @Test
  public void restKeepsNothingOfADroppedLine() throws Exception {
    assertEquals(
        "(2,[y#2L])",
        files.load("a:int", "-rest r -onError skip", "{'x':1,'a':", "{'a':2,'y':2}").rows());
  }

  @Test
  public void asMapGivesOneFieldNamedJson() throws Exception {
    DirectLoad load = files.load("", "-asMap", "{'a':{'b':[1,{'c':2.5}]}}", "{}");
    assertEquals("json:[]", load.schema());
    assertEquals("([a#[b#{(1L),([c#2.5])}]]) ([])", load.rows());
  }

  @Test
  public void skippingAnUnexpectedKeyNullsNothingAndTheMessageDoesNotSaySo() throws Exception {
    assertEquals(
        "(1)",
        files.load("a:int", "-unexpectedFields error -onError skip", "{'a':1,'b':2}").rows());
    String message =
        files
            .load("a:int", "-unexpectedFields error", "{'a':1,'b':2}")
            .assertRefused("-unexpectedFields");
    assertFalse(message, message.contains("null the value"));
  }
}
