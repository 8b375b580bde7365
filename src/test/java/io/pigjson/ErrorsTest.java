package io.pigjson;

import static io.pigjson.testing.Messages.assertMentions;
import static io.pigjson.testing.Workspace.json;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.apache.commons.lang3.StringUtils.repeat;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.pigjson.testing.Console;
import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.function.ThrowingRunnable;

/** What stops a job, what the message says, and what skipping does instead. */
public class ErrorsTest {
  private static final String[] MALFORMED = {
    "{'a':1,}",
    "{'a':01}",
    "{'a':1.}",
    "{'a':+1}",
    "{'a' 1}",
    "{a:1}",
    "{'a':1}}",
    "{'a':1} x",
    "{'a':1},",
    "{'a':1",
    "{'a':'x",
    "{'a':'\t'}",
    "{'a':'\\x'}",
    "{'a':'\\u12'}",
    "{'a':nul}",
    "{'a':True}",
    "{'a':1,'b':[1,]}",
    "{'a':1,'b':{'c'}}",
    "{'a':1,'b':[}",
    "{'a':1/*c*/}",
    "{'a':1\0}",
    "garbage",
    "}",
    "{",
    "[1,]",
    "{'a':[",
    "{'a':"
  };

  @Rule public final Workspace files = new Workspace();

  @Test
  public void aMisfitsMessageNamesFileLinePathFoundWantedAndOption() throws Exception {
    files
        .load("t:(b:{(n:int)})", "", "{}", "", "{'t':{'b':[{'n':'many'}]}}")
        .assertRefused("input.json", "line 3", "t.b.n", "\"many\"", "int", "-onError skip");
  }

  @Test
  public void aMalformedLineIsRefusedWhicheverColumnsAreUsed() throws Exception {
    for (String bad : MALFORMED) {
      for (String schema : new String[] {"a:chararray,b:[]", "z:int", ""}) {
        files
            .load(schema, "", "{'z':1}", "{'z':1}", bad, "{'z':2}")
            .assertRefused("input.json", "line 3", "found", "wanted");
      }
    }
  }

  @Test
  public void aBadLineNeverCostsTheNextOneEvenIfItIsTheFirst() throws Exception {
    for (String bad : MALFORMED) {
      assertEquals(
          bad, "(2) (3)", files.load("a:int", "-onError skip", bad, "{'a':2}", "{'a':3}").rows());
      assertEquals(
          bad,
          "(2) (3)",
          files.load("a:int", "-onError skip", "{'a':2}", bad, "{'a':3}", bad).rows());
      assertEquals(
          bad, "(2L) (3L)", files.load("", "-onError skip", bad, "{'a':2}", "{'a':3}").rows());
    }
  }

  @Test
  public void aBadFirstLineNeverCostsTheOnlyOther() throws Exception {
    for (String bad : MALFORMED) {
      assertEquals(bad, "(2)", files.load("a:int", "-onError skip", bad, "{'a':2}").rows());
    }
  }

  @Test
  public void aValueThatIsNoRecordIsRefused() throws Exception {
    for (String value : new String[] {"1", "'text'", "true", "null"}) {
      files.load("a:int", "", "{'a':1}", value).assertRefused("line 2", json(value), "object");
      assertEquals("(1)", files.load("a:int", "-onError skip", value, "{'a':1}").rows());
    }
  }

  @Test
  public void badUtf8IsRefusedInValuesKeysAndSkippedValues() throws Exception {
    String[] sequences = {
      "\u0080",
      "\u00c0\u0080",
      "\u00c3",
      "\u00e0\u0080\u0080",
      "\u00ed\u00a0\u0080",
      "\u00f4\u0090\u0080\u0080",
      "\u00f0\u009f\u0098",
      "\u00ff"
    };
    for (String bytes : sequences) {
      for (String record : new String[] {"{'s':'%s'}", "{'s':'','%s':1}", "{'s':'','x':['%s']}"}) {
        Path input = files.input(json(String.format(record, bytes)).getBytes(ISO_8859_1));
        DirectLoad.of(input, "s:chararray", "").assertRefused("line 1", "UTF-8");
      }
    }
  }

  @Test
  public void linesAreCountedAcrossBlocksInEveryLayout() throws Exception {
    String good = repeat("{'a':1}\n", 40);
    String[] texts = {
      good + "{'a':'x'}\n",
      (good + "{'a':'x'}\n").replace("\n", "\r\n"),
      (good + "{'a':'x'}\n").replace("\n", "\r"),
      repeat("{\n'a':1}\n", 19) + "\n{\n'a':'x'\n}",
      "[" + good.replace("\n", ",\n") + "{'a':'x'}]"
    };
    for (String text : texts) {
      for (int blockSize : new int[] {1, 7, 50, 4096}) {
        DirectLoad.of(files.input(json(text)), "a:int", "-blockSize " + blockSize)
            .assertRefused("line 41:");
        DirectLoad.of(files.input(json(text.replace("'x'", "x"))), "", "-blockSize " + blockSize)
            .assertRefused("line 41:");
      }
    }
  }

  @Test
  public void aLaterSplitNamesTheByteOffset() throws Exception {
    Path input = files.input(json(repeat("{'a':1}\n", 40) + "{'a':'x'}\n"));
    DirectLoad.of(input, "a:int", "").splitSize(100).assertRefused("input.json", "offset 320");
  }

  @Test
  public void inOtherLayoutsAMalformedRecordFailsTheFileEvenUnderSkip() throws Exception {
    String[] texts = {
      "[{'a':1},{'a':x},{'a':3}]",
      "[\n{'a':1},\n{'a':2}\n",
      "[\n{'a':1},\n{'a':2},\n]",
      "[\n{'a':1}\n{'a':2},\n{'a':3}\n]",
      "{\n  'a': 1\n}\n{\n  'a': \n}\n{\n  'a': 3\n}\n",
      "{\n  'a': 1\n}\n{\n  'a': 2"
    };
    for (String text : texts) {
      DirectLoad.of(files.input(json(text)), "a:int", "-onError skip")
          .assertRefused("input.json", "line ");
    }
  }

  @Test
  public void inOtherLayoutsAMisfitIsStillSkipped() throws Exception {
    assertEquals(
        "(null) (2)", files.load("a:int", "-onError skip", "[{'a':'x'},", "{'a':2}]").rows());
  }

  @Test
  public void countersShowRecordsReadAndDroppedAndValuesNulled() throws Exception {
    DirectLoad load =
        files.load(
            "a:int,b:int",
            "-onError skip",
            "{'a':'x','b':'y'}",
            "{'a':'x',",
            "{'a':1,'b':0.5}",
            "",
            "{}");
    try (Console console = new Console()) {
      assertEquals("(null,null) (1,null) (null,null)", load.rows());
      assertMentions(console.text(), "input.json", "line 1");
    }
    assertEquals(3, load.counter("RECORDS_READ"));
    assertEquals(1, load.counter("RECORDS_DROPPED"));
    assertEquals(3, load.counter("VALUES_NULLED"));
  }

  private DirectLoad withErrors(int bad, int good, String options) throws IOException {
    return DirectLoad.of(
        files.input(json(repeat("{'a':1}\n", good) + repeat("{'a':\n", bad))),
        "a:int",
        "-onError skip " + options);
  }

  @Test
  public void skippingStopsPastMaxErrors() throws Exception {
    assertEquals(5, withErrors(3, 5, "-maxErrors 3").tuples().size());
    withErrors(4, 5, "-maxErrors 3").assertRefused("-maxErrors", "input.json", "line 6");
    assertEquals(200, withErrors(200, 200, "-maxErrors 50%").tuples().size());
    withErrors(201, 200, "-maxErrors 50%").assertRefused("-maxErrors 50%");
  }

  @Test
  public void theDefaultLimitIsATenthOnceThereAreAHundredErrors() throws Exception {
    assertEquals(1, withErrors(99, 1, "").tuples().size());
    assertEquals(900, withErrors(100, 900, "").tuples().size());
    withErrors(100, 899, "").assertRefused("-maxErrors 10%");
  }

  @Test
  public void aLimitOfAHundredPercentNeverStops() throws Exception {
    Path input = files.input(json(repeat("{'a':'x','b':'y'}\n", 100)));
    assertEquals(
        100, DirectLoad.of(input, "a:int,b:int", "-onError skip -maxErrors 100%").tuples().size());
  }

  @Test
  public void rejectsHoldEachErrorOnceHoweverOftenATaskRuns() throws Exception {
    Path input = files.lines("in.json", "{'a':1}", "{'a':'é'}", "{'a':");
    for (int attempt = 0; attempt < 2; attempt++) {
      assertEquals(
          "(1) (null)",
          DirectLoad.of(input, "a:int", "-onError skip -rejects " + files.path("bad")).rows());
    }
    List<String> rejects = new ArrayList<>();
    for (String line : Workspace.linesIn(files.path("bad"))) {
      JsonNode reject = new ObjectMapper().readTree(line);
      assertMentions(reject.get("file").asText(), input.toString());
      assertMentions(reject.get("reason").asText(), "found", "wanted");
      rejects.add(
          reject.get("offset") + " " + reject.get("field") + " " + reject.get("text").asText());
    }
    assertEquals(Arrays.asList(json("8 'a' {'a':'é'}"), json("19 null {'a':")), rejects);
  }

  @Test
  public void rowCountsDoNotDependOnTheColumnsUsed() throws Exception {
    String[] lines = {
      "{'a':1,'b':'x'}",
      "{'a':2,'b':[1,}",
      "{'a':3,'b':{'c':1e999}}",
      "[4,5,6]",
      "{'a':5,'b':'\\q'}",
      "{'a':6}"
    };
    assertEquals(
        "(1,null) (3,null) (6,null)", files.load("a:int,b:int", "-onError skip", lines).rows());
    assertEquals(
        "(1) (3) (6)", files.load("a:int,b:int", "-onError skip", lines).columns(0).rows());
    assertEquals("() () ()", files.load("a:int,b:int", "-onError skip", lines).columns().rows());
  }

  private static String nested(int levels) {
    return repeat("[", levels) + repeat("]", levels);
  }

  @Test
  public void aThousandLevelsAreReadAndNoMoreWhicheverColumnsAreUsed() throws Exception {
    for (String type :
        new String[] {
          "chararray",
          "[]",
          "{(x:chararray)}",
          "{(x:{(y:chararray)})}",
          "(x:chararray)",
          "{(x:int,y:int)}"
        }) {
      String[] lines = {
        "{'a':1,'v':{'x':" + nested(998) + "}}",
        "{'a':2,'v':{'x':" + nested(999) + "}}",
        "{'a':3,'v':" + nested(999) + "}",
        "{'a':4,'v':" + nested(1000) + "}"
      };
      String all =
          files.load("a:int,v:" + type, "-onError skip", lines).tuples().stream()
              .map(row -> row.getAll().get(0).toString())
              .collect(joining(" "));
      assertEquals(type, "1 3", all);
      assertEquals(
          type, "(1) (3)", files.load("a:int,v:" + type, "-onError skip", lines).columns(0).rows());
    }
    files.load("a:int", "", "{'a':1,'v':" + nested(1000) + "}").assertRefused("line 1", "1,000");
  }

  @Test
  public void aThousandDigitsAreReadAndNoMore() throws Exception {
    String digits = repeat("7", 1000);
    assertEquals(
        "(" + digits + "BI)", files.load("n:biginteger", "", "{'n':" + digits + "}").rows());
    assertEquals(
        "(1" + repeat("0", 999) + "BI)", files.load("n:biginteger", "", "{'n':1e999}").rows());
    files.load("n:biginteger", "", "{'n':7" + digits + "}").assertRefused("1,000 digits");
    files.load("n:biginteger", "", "{'n':'7" + digits + "'}").assertRefused("1,000 digits");
  }

  @Test
  public void aRecordPastTheLimitIsRefusedOrDroppedAtAnyBlockSize() throws Exception {
    String fits = "{'a':1,'s':'" + repeat("x", 2986) + "'}";
    for (int blockSize : new int[] {1, 100, 3000, 65_536}) {
      String options = "-maxRecordSize 3000 -blockSize " + blockSize;
      files
          .load("a:int", options, fits, fits.replace("1", "22"))
          .assertRefused("line 2", "-maxRecordSize");
      files
          .load("a:int", options, "[" + fits + ",", fits.replace("x", "xxx") + "]")
          .assertRefused("line 2", "-maxRecordSize");
      assertEquals(
          "(1) (3)",
          files
              .load("a:int", options + " -onError skip", fits, fits.replace("x", "xxx"), "{'a':3}")
              .rows());
    }
  }

  @Test
  public void whetherALineOfSeveralRecordsIsPastTheLimitDoesNotDependOnTheBlockSize()
      throws Exception {
    String[] lines = {"{'a':1}", "{'a':2}", repeat("{'a':3}", 4), "{'a':4}", "{'a':5}"};
    String options = "-maxRecordSize 10 -onError skip";
    assertEquals(
        files.load("a:int", options, lines).rows(),
        files.load("a:int", options + " -blockSize 4", lines).rows());
  }

  @Test
  public void aMessageIsShortAndHoldsNoControlCharacters() throws Exception {
    String message =
        files
            .load("a:int", "", "{'a':'\u009b\u202e" + repeat("x", 100_000) + "'}")
            .assertRefused("field a");
    assertTrue(
        message,
        message.length() < 600 && !message.contains("\u009b") && !message.contains("\u202e"));
  }

  @Test
  public void aTaskThatFailsMidwayAndIsRetriedLeavesEachRejectOnce() throws Exception {
    Path input = files.lines("in.json", "{'a':'x'}", "{'a':2}", "{'a':'y'}");
    DirectLoad load =
        DirectLoad.of(input, "a:int", "-onError skip -blockSize 10 -rejects " + files.path("bad"));
    ThrowingRunnable failing =
        () ->
            load.forEach(
                row -> {
                  throw new IllegalStateException("The task is killed");
                });
    assertThrows(IllegalStateException.class, failing);
    assertEquals("(null) (2) (null)", load.rows());
    assertThrows(IllegalStateException.class, failing);
    assertEquals(2, Workspace.linesIn(files.path("bad")).size());
  }

  @Test
  public void aStackTraceAmongTheLinesCostsOnlyItsOwnLines() throws Exception {
    String trace = "Exception in thread main" + repeat("\n\tat a.B.c(B.java:1)", 5);
    assertEquals(
        "(1) (2)", files.load("a:int", "-onError skip", "{'a':1}", trace, "{'a':2}").rows());
  }

  @Test
  public void badLinesAmongLinesThatAreAllIndentedCostOnlyThemselves() throws Exception {
    assertEquals(
        "(1) (3) (5)",
        files
            .load("a:int", "-onError skip", " {'a':1}", " {'a':", " {'a':3}", " {'a'", " {'a':5}")
            .rows());
  }
}
