package io.pigjson;

import static io.pigjson.testing.Workspace.json;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.lang3.StringUtils.repeat;
import static org.junit.Assert.assertEquals;

import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.Rule;
import org.junit.Test;

/** How records may lie in a file, and how its text may be encoded. */
public class LayoutsTest {
  private static final String SCHEMA = "a:int,s:chararray";
  private static final String ROWS = "(1,'é') (2,'日本')";
  private static final String LINES = json("{'a':1,'s':'é'}\n{'a':2,'s':'日本'}\n");

  @Rule public final Workspace files = new Workspace();

  private DirectLoad load(String options, String text) throws IOException {
    return DirectLoad.of(files.input(json(text)), SCHEMA, options);
  }

  private void reads(String options, String text) throws Exception {
    reads(options, json(text).getBytes(UTF_8));
  }

  private void reads(String options, byte[] text) throws Exception {
    Path input = files.input(text);
    assertEquals(ROWS, DirectLoad.of(input, SCHEMA, options).rows());
    assertEquals(ROWS, DirectLoad.of(input, SCHEMA, options + " -blockSize 3").splitSize(7).rows());
    assertEquals("(1L,'é') (2L,'日本')", DirectLoad.of(input, "", options).rows());
  }

  @Test
  public void anyLineEndsAndBlankLinesAreOrdinary() throws Exception {
    reads("", LINES);
    reads("", LINES.trim());
    reads("", LINES.replace("\n", "\r\n"));
    reads("", LINES.replace("\n", "\r"));
    reads("", LINES.replace("\n", "\r") + "\n");
    reads("", "\n \t\n" + LINES.replace("\n", " \n\r\n  "));
  }

  @Test
  public void aByteOrderMarkNamesTheEncoding() throws Exception {
    for (String encoding : new String[] {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
      reads("", ("\uFEFF" + LINES).getBytes(encoding));
    }
    reads("", "\uFEFF[{'a':1,'s':'é'},\r\n{'a':2,'s':'日本'}]");
  }

  @Test
  public void anEncodingIsNeverGuessed() throws Exception {
    reads("-encoding UTF-16LE", LINES.getBytes(UTF_16LE));
    reads("-encoding GB18030", LINES.getBytes("GB18030"));
    DirectLoad.of(files.input(LINES.getBytes(UTF_16LE)), SCHEMA, "")
        .assertRefused("input.json", "-encoding");
    DirectLoad.of(files.input(LINES.getBytes(UTF_16BE)), SCHEMA, "")
        .assertRefused("input.json", "-encoding");
    DirectLoad.of(files.input(LINES.getBytes(ISO_8859_1)), SCHEMA, "")
        .assertRefused("line 1", "UTF-8", "-encoding");
    DirectLoad.of(files.input(LINES), SCHEMA, "-encoding US-ASCII")
        .assertRefused("input.json", "-encoding");
  }

  @Test
  public void anEmptyFileHasNoRows() throws Exception {
    for (String text : new String[] {"", "\n", " \r\n ", "\uFEFF", "[]", "[\n]\n"}) {
      assertEquals("", load("", text).rows());
    }
  }

  @Test
  public void recordsMayBeIndentedOrHaveNoLineBetweenThem() throws Exception {
    reads("", "{\n  'a': 1,\n  's': 'é'\n}\n{\n  'a': 2,\n  's': '日本'\n}\n");
    reads("", "{\r\n'a':1,\r\n's':'é'\r\n}{\r\n'a':2,\r\n's':'日本'\r\n}");
    reads("", "{'a':1,'s':'é'}\n{'a':2,\n's':'日本'}");
    reads("", LINES.replace("\n", ""));
    reads("", LINES.replace("\n", " "));
    reads("-layout multiline", LINES);
  }

  @Test
  public void aTopLevelArrayHoldsTheRecords() throws Exception {
    reads("", "[{'a':1,'s':'é'},{'a':2,'s':'日本'}]");
    reads("", "[\n{'a':1,'s':'é'},\n{'a':2,'s':'日本'}\n]\n");
    reads("", "[{'a':1,'s':'é'}\n,{'a':2,'s':'日本'}\n]");
    reads("", "[{'a':1,'s':'é'}]\n[]\n[{'a':2,'s':'日本'}]\n");
    reads("-layout array", "[[1,'é'],[2,'日本']]");
    reads("", "[[1,'é'],\n [2,'日本']]");
  }

  @Test
  public void anArrayOnEachLineIsARow() throws Exception {
    reads("", "[1,'é']\n[2,'日本']\n");
    assertEquals("(1,'é')", load("", "[1,'é']\n").rows());
    load("", "[1,'x']\n[2,'y',3]\n").assertRefused("line 2");
  }

  @Test
  public void recordsPointsIntoAnEnvelope() throws Exception {
    String array = "[{'a':1,'s':'é'},{'a':2,'s':'日本'}]";
    reads(
        "-records /r",
        "{'before':[{'r':[{'a':9}]},1.5e3],'r':" + array + ",'after':{'r':[{'a':9}]}}");
    reads("-records /x/1/a~1b~0", "{'x':[{'a/b~':[{'a':9}]},{'a/b~':" + array + "}]}");
    reads("-records /r", "{'r':[{'a':1,'s':'é'}]}\n{'r':[]}\n{'r':[{'a':2,'s':'日本'}]}\n");
  }

  @Test
  public void aPointerThatLeadsToNoArrayIsRefused() throws Exception {
    load("-records /Records", "{'records':[{'a':1}]}").assertRefused("input.json", "/Records");
    load("-records /r", "{'r':{'a':1}}").assertRefused("input.json", "/r", "array");
  }

  @Test
  public void anEnvelopeIsCheckedToItsEnd() throws Exception {
    load("-records /r", "{'r':[{'a':1}],'after':tru}").assertRefused("input.json", "tru");
    load("-records /r", "{'r':[{'a':1}]").assertRefused("input.json");
  }

  @Test
  public void anEnvelopeThatWasNotAskedForPointsToRecords() throws Exception {
    load("", "{'count':1,'data':{'items':[{'a':1,'s':'x'}]}}")
        .assertRefused("-records /data/items");
  }

  @Test
  public void layoutLinesAllowsOneRecordOnALine() throws Exception {
    reads("-layout lines", LINES);
    load("-layout lines", "{'a':1}{'a':2}\n").assertRefused("line 1");
    load("-layout lines", "{\n'a':1\n}\n").assertRefused("line 1", "-layout multiline");
    load("-layout array", LINES).assertRefused("line 1", "array");
  }

  @Test
  public void aContainerAsTextIsTheSameIndentedAsCompact() throws Exception {
    assertEquals(
        "(1,'{\"k\":[1,\"x y\"]}')",
        load("", "{\n 'a': 1,\n 's': {\n  'k': [\n   1,\n   'x y'\n  ]\n }\n}").rows());
  }

  @Test
  public void aLayoutThatChangesPastTheHeadIsReadOrRefusedButNeverMisread() throws Exception {
    String head = repeat("{'a':0,'s':'" + repeat("x", 1000) + "'}\n", 1100);
    load("", head + "{\n'a':1\n}\n").assertRefused("line 1101", "-layout multiline");
    load("", head + "[{'a':1},{'a':2}]\n").assertRefused("line 1101", "-layout");
    assertEquals(1102, load("", head + "{'a':1}\r{'a':2}\r").splitSize(300_000).tuples().size());
  }

  @Test
  public void aFirstRecordLongerThanTheHeadIsRead() throws Exception {
    String text = repeat("x", 1_200_000);
    String first = "{'s':'" + text + "','a':1}";
    for (String layout : new String[] {"%s\n%s\n", "%s%s", "[%s,%s]", "%s\r%s\r", "%s\n  %s"}) {
      DirectLoad load = load("", String.format(layout, first, "{'a':2}")).splitSize(500_000);
      assertEquals(layout, "(1,'long') (2,null)", load.rows().replace(text, "long"));
    }
  }

  @Test
  public void aFirstRowLongerThanTheHeadIsRead() throws Exception {
    String text = repeat("x", 1_200_000);
    assertEquals(
        "(1,'long') (2,'y')",
        load("-layout lines", "[1,'" + text + "']\n[2,'y']\n").rows().replace(text, "long"));
  }

  @Test
  public void anArrayOfRecordsThatStartsWithNullIsNotOneRow() throws Exception {
    String text = "[null,{'a':1},{'a':2}]";
    files.load("", "", text).assertRefused("null");
    assertEquals("(1L) (2L)", files.load("", "-onError skip", text).rows());
  }

  @Test
  public void oneLineOfNestedArraysIsAmbiguousWhenEveryFieldIsAContainer() throws Exception {
    String bags = "a:{(x:int)},b:{(x:int)}";
    files.load(bags, "", "[[1,2],[3,4]]\n").assertRefused("-layout array", "-layout lines");
    assertEquals(
        "({(1),(2)},{(3),(4)})", files.load(bags, "-layout lines", "[[1,2],[3,4]]").rows());
  }
}
