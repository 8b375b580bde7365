package io.pigjson;

import static io.pigjson.testing.Values.show;
import static io.pigjson.testing.Workspace.json;
import static org.apache.commons.lang3.StringUtils.repeat;
import static org.junit.Assert.assertEquals;

import io.pigjson.testing.Contract;
import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.util.TimeZone;
import org.apache.commons.lang3.StringUtils;
import org.joda.time.DateTimeZone;
import org.junit.Rule;
import org.junit.Test;

/** The table of values: what each type takes, and what is a misfit. */
public class ValuesTest {
  private static final String[] NOT_TEXT = {
    "int",
    "long",
    "biginteger",
    "float",
    "double",
    "bigdecimal",
    "boolean",
    "datetime",
    "(x:int)",
    "{(x:int)}",
    "[int]",
    "[]",
    "tuple()",
    "bag{}"
  };

  @Rule public final Workspace files = new Workspace();

  private String options = "";

  private DirectLoad load(String type, String value, String more) throws IOException {
    return files.load("v:" + type + ",z:int", options + more, "{'v':" + value + ",'z':7}");
  }

  private void takes(String type, String value, String expected) throws Exception {
    assertEquals(type + " of " + value, "(" + expected + ",7)", load(type, value, "").rows());
  }

  /** Each value stops the job and, under skip, is null and leaves the next field alone. */
  private void misfits(String type, String... values) throws Exception {
    for (String value : values) {
      load(type, value, "")
          .assertRefused(
              "input.json",
              "line 1",
              "field v",
              StringUtils.left(json(value), 20),
              "-onError skip");
      DirectLoad skipping = load(type, value, " -onError skip");
      assertEquals(type + " of " + value, "(null,7)", skipping.rows());
      assertEquals(1, skipping.counter("VALUES_NULLED"));
    }
  }

  @Test
  public void everyTypeTakesNullAndAllButTextTakeEmptyTextAsNull() throws Exception {
    for (String type : NOT_TEXT) {
      takes(type, "null", "null");
      takes(type, "''", "null");
    }
    takes("chararray", "null", "null");
    takes("bytearray", "null", "null");
    takes("chararray", "''", "''");
    takes("bytearray", "''", "b''");
  }

  @Test
  public void integersTakeWholeNumbersBareOrQuoted() throws Exception {
    takes("int", "4.0", "4");
    takes("int", "1e2", "100");
    takes("int", "'12'", "12");
    takes("int", "'00012'", "12");
    takes("int", "1200E-2", "12");
    takes("int", "-0", "0");
    takes("int", "-0.0", "0");
    takes("int", "2147483647", "2147483647");
    takes("int", "-2147483648", "-2147483648");
    takes("long", "9223372036854775807", "9223372036854775807L");
    takes("long", "-9223372036854775808", "-9223372036854775808L");
    takes("long", "'9007199254740993.000'", "9007199254740993L");
    takes("biginteger", "'-18446744073709551616'", "-18446744073709551616BI");
    takes("biginteger", "1.5e30", "15" + repeat("0", 29) + "BI");
  }

  @Test
  public void integersAreNeverRoundedWrappedOrCut() throws Exception {
    misfits(
        "int",
        "1.5",
        "'1.5'",
        "1e-1",
        "2147483648",
        "-2147483649",
        "4294967297",
        "1.0000000000000000000001");
    misfits(
        "long",
        "9223372036854775808",
        "-9223372036854775809",
        "18446744073709551617",
        "1e19",
        "0.5");
    misfits("biginteger", "0.5", "1e1000", "1e999999999", "1e-999999999", "1e99999999999999999999");
  }

  @Test
  public void numbersTakeNothingElse() throws Exception {
    for (String type : Contract.NUMBER_TYPES) {
      misfits(
          type, "true", "'n/a'", "'12px'", "'1,000'", "'0x10'", "'1f'", "'1d'", "'-'", "'null'",
          "'١٢'", "[1]", "{'a':1}");
    }
    misfits("long", "NaN", "'Infinity'");
    misfits("bigdecimal", "NaN", "-Infinity", "1e999999999", "1e-999999999");
  }

  @Test
  public void floatsAreRoundedOnceAndCorrectly() throws Exception {
    takes("double", "0.1", "0.1");
    takes("double", "'2.5e-3'", "0.0025");
    takes("double", "-0", "-0.0");
    takes("double", "9007199254740993", "9.007199254740992E15");
    takes("double", "1.7976931348623157e308", show(Double.MAX_VALUE));
    takes("double", "4.9e-324", show(Double.MIN_VALUE));
    takes("float", "1.00000017881393432617187499", show(Math.nextUp(1f)));
    takes("float", "3.4028235e38", show(Float.MAX_VALUE));
    misfits("double", "1e400", "'-1e400'", "1" + repeat("0", 400));
    misfits("float", "3.5e38");
  }

  @Test
  public void floatsTakeNanAndInfinitiesBareOrQuoted() throws Exception {
    for (String word : new String[] {"NaN", "Infinity", "-Infinity"}) {
      takes("double", word, word);
      takes("double", "'" + word + "'", word);
      takes("float", word, word + "F");
      takes("float", "'" + word + "'", word + "F");
    }
  }

  @Test
  public void aBigDecimalKeepsItsDigitsAndScale() throws Exception {
    takes("bigdecimal", "1.50", "1.50BD");
    takes("bigdecimal", "'1.50'", "1.50BD");
    takes("bigdecimal", "1e3", "1E+3BD");
    takes(
        "bigdecimal",
        "0.12345678901234567890123456789012345678901",
        "0.12345678901234567890123456789012345678901BD");
  }

  @Test
  public void aBooleanTakesItsWordsInAnyCaseAndZeroAndOne() throws Exception {
    for (String value : new String[] {"true", "'true'", "'TRUE'", "'tRuE'", "1"}) {
      takes("boolean", value, "true");
    }
    for (String value : new String[] {"false", "'False'", "0"}) {
      takes("boolean", value, "false");
    }
    misfits("boolean", "2", "-1", "0.5", "'yes'", "'t'", "[true]");
  }

  @Test
  public void textTakesAnyValueAsItIsSpelled() throws Exception {
    for (String value :
        new String[] {"1.50", "1E+2", "-0", "1e400", "true", "{'a':[1.0,'\\n']}", "[]"}) {
      takes("chararray", value, "'" + json(value) + "'");
      takes("bytearray", value, "b'" + json(value) + "'");
    }
    takes(
        "chararray",
        "'\\u0000\\b\\f\\n\\r\\t\\/\\\\\\u00E9\\ud83d\\ude00'",
        "'\0\b\f\n\r\t/\\é😀'");
    takes("bytearray", "'é'", "b'\\xc3\\xa9'");
  }

  @Test
  public void aLoneSurrogateIsReplacedAndCounted() throws Exception {
    DirectLoad load =
        files.load(
            "s:chararray,m:[]", "", "{'s':'a\\ud83d b\\ude00\\ud83d\\u0041','m':{'k':'\\ud800'}}");
    assertEquals("('a\uFFFD b\uFFFD\uFFFDA',[k#'\uFFFD'])", load.rows());
    assertEquals(4, load.counter("SURROGATES_REPLACED"));
  }

  @Test
  public void base64IsDecodedWhenAskedFor() throws Exception {
    options = "-binary base64";
    takes("bytearray", "'AP8\\/'", "b'\\x00\\xff?'");
    takes("bytearray", "''", "b''");
    takes("chararray", "'AP8='", "'AP8='");
    misfits("bytearray", "'not base64'", "12");
  }

  @Test
  public void aDateTimeTakesIsoAndKeepsItsOffset() throws Exception {
    takes("datetime", "'2026-09-16T13:01:02Z'", "2026-09-16T13:01:02.000Z");
    takes("datetime", "'2026-09-16 13:01:02'", "2026-09-16T13:01:02.000Z");
    takes("datetime", "'2026-09-16T13:01'", "2026-09-16T13:01:00.000Z");
    takes("datetime", "'2026-09-16'", "2026-09-16T00:00:00.000Z");
    takes("datetime", "'2024-02-29T23:59:59.9999999-03:30'", "2024-02-29T23:59:59.999-03:30");
    takes("datetime", "'1969-12-31T23:59:59.9995Z'", "1969-12-31T23:59:59.999Z");
    takes("datetime", "'2026-09-16T13:01:02+0530'", "2026-09-16T13:01:02.000+05:30");
    takes("datetime", "'2026-09-16 13:01:02.5+02'", "2026-09-16T13:01:02.500+02:00");
    takes("datetime", "'2026-09-16T13:01:02\\u002B01:00'", "2026-09-16T13:01:02.000+01:00");
    takes("datetime", "'20260916T130102Z'", "2026-09-16T13:01:02.000Z");
    takes("datetime", "'0001-01-01T00:00:00Z'", "0001-01-01T00:00:00.000Z");
  }

  @Test
  public void anImpossibleDateIsAMisfit() throws Exception {
    misfits(
        "datetime",
        "'2026-02-29'",
        "'1900-02-29'",
        "'2026-13-01'",
        "'2026-04-31'",
        "'0000-00-00 00:00:00'");
    misfits(
        "datetime",
        "'2026-01-01T25:00:00'",
        "'2026-01-01T10:60'",
        "'2026-01-01T'",
        "'2026-01-01 10:00 PM'",
        "'2026-01-01T10:00+25:00'",
        "true");
  }

  @Test
  public void onlyANumberInTheRangeOfMillisecondsNeedsNoUnit() throws Exception {
    takes("datetime", "100000000000", "1973-03-03T09:46:40.000Z");
    takes("datetime", "100000000000000", "5138-11-16T09:46:40.000Z");
    takes("datetime", "'1614834367001'", "2021-03-04T05:06:07.001Z");
    takes("datetime", "1.614834367E12", "2021-03-04T05:06:07.000Z");
    for (String value :
        new String[] {"99999999999", "100000000000001", "0", "-1614834367000", "20260916"}) {
      load("datetime", value, "").assertRefused(value, "-epoch");
    }
  }

  @Test
  public void epochGivesANumberItsUnit() throws Exception {
    options = "-epoch s";
    takes("datetime", "1614834367.312", "2021-03-04T05:06:07.312Z");
    takes("datetime", "'1614834367'", "2021-03-04T05:06:07.000Z");
    takes("datetime", "-1.5", "1969-12-31T23:59:58.500Z");
    takes("datetime", "'2026-09-16'", "2026-09-16T00:00:00.000Z");
    misfits("datetime", "1e30");
    options = "-epoch ms";
    takes("datetime", "1", "1970-01-01T00:00:00.001Z");
    options = "-epoch us";
    takes("datetime", "1614834367312999", "2021-03-04T05:06:07.312Z");
    options = "-epoch ns";
    takes("datetime", "1614834367312999999", "2021-03-04T05:06:07.312Z");
  }

  @Test
  public void patternsAreTriedInTurnAndStrictly() throws Exception {
    load("datetime", "'16/09/2026'", "").assertRefused("-timestampFormat");
    options =
        "-timestampFormat dd/MM/yyyy -timestampFormat \"dd/MMM/yyyy:HH:mm:ss Z\" -timestampFormat yyyyMMddHHmmss";
    takes("datetime", "'03/04/2026'", "2026-04-03T00:00:00.000Z");
    takes("datetime", "'10/Oct/2000:13:55:36 -0700'", "2000-10-10T13:55:36.000-07:00");
    takes("datetime", "20260916130102", "2026-09-16T13:01:02.000Z");
    takes("datetime", "'2026-09-16'", "2026-09-16T00:00:00.000Z");
    misfits("datetime", "'31/02/2026'", "'09/16/2026'");
  }

  @Test
  public void timezoneAppliesOnlyToTimesWithNoOffset() throws Exception {
    options = "-timezone Europe/Oslo";
    takes("datetime", "'2026-01-01T12:00:00'", "2026-01-01T12:00:00.000+01:00");
    takes("datetime", "'2026-07-01'", "2026-07-01T00:00:00.000+02:00");
    takes("datetime", "'2026-07-01T12:00:00Z'", "2026-07-01T12:00:00.000Z");
  }

  @Test
  public void theDefaultZoneIsPigsPropertyAndNeverTheMachines() throws Exception {
    String value = "'2026-01-01T12:00'";
    assertEquals(
        "(2026-01-01T12:00:00.000+08:00,7)",
        load("datetime", value, "").set("pig.datetime.default.tz", "+08:00").rows());
    assertEquals(
        "(2026-01-01T12:00:00.000Z,7)",
        load("datetime", value, "-timezone UTC").set("pig.datetime.default.tz", "+08:00").rows());
    TimeZone machine = TimeZone.getDefault();
    DateTimeZone joda = DateTimeZone.getDefault();
    try {
      TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));
      DateTimeZone.setDefault(DateTimeZone.forID("Asia/Tokyo"));
      takes("datetime", value, "2026-01-01T12:00:00.000Z");
    } finally {
      TimeZone.setDefault(machine);
      DateTimeZone.setDefault(joda);
    }
  }

  @Test
  public void aTupleTakesAnObjectOrAnArrayThatIsNoLonger() throws Exception {
    takes("(a:int,b:int)", "{'b':2,'c':3,'a':1}", "(1,2)");
    takes("(a:int,b:int)", "{}", "(null,null)");
    takes("(a:int,b:int)", "[1,2]", "(1,2)");
    takes("(a:int,b:int)", "[1]", "(1,null)");
    misfits("(a:int,b:int)", "[1,2,3]", "['x',2,3]", "1", "'x'");
  }

  @Test
  public void aBagTakesAnArrayOrALoneValue() throws Exception {
    takes("{(a:int,b:int)}", "[{'a':1},[2,3]]", "{(1,null),(2,3)}");
    takes("{(a:int,b:int)}", "[]", "{}");
    takes("{(a:int,b:int)}", "{'a':1,'b':2}", "{(1,2)}");
    takes("{(a:int)}", "5", "{(5)}");
    takes("{(a:chararray)}", "'x'", "{('x')}");
    misfits("{(a:int)}", "'x'");
    misfits("{(a:int,b:int)}", "5");
  }

  @Test
  public void theElementOfABagOfOneFieldMayBeThatFieldsValue() throws Exception {
    takes("{(a:chararray)}", "['x',{'a':'y'},null,3]", "{('x'),('y'),(null),('3')}");
    takes("{(a:{(b:int)})}", "[[1,2],[],[3]]", "{({(1),(2)}),({}),({(3)})}");
    takes("{(a:(x:int,y:int))}", "[[1,2]]", "{((1,2))}");
    takes("{(a:(x:int,y:int))}", "[{'x':1,'y':2}]", "{((1,2))}");
    takes("{(a:(x:int,y:int))}", "[{'a':{'x':1,'y':2}}]", "{((1,2))}");
    takes("{(m:[int])}", "[{'k':1}]", "{([k#1])}");
    takes("{(m:[int])}", "[{'m':1}]", "{([m#1])}");
    takes("{(m:[int])}", "[{'m':{'k':1}},{'m':{'k':2}}]", "{([k#1]),([k#2])}");
    takes("{(m:[])}", "[{'m':{'k':1}},{'k':2}]", "{([m#[k#1L]]),([k#2L])}");
  }

  @Test
  public void aMisfitInsideAContainerCostsOnlyItself() throws Exception {
    options = "-onError skip";
    takes("{(a:int)}", "[1,'x',3]", "{(1),(null),(3)}");
    takes("(a:int,b:int)", "{'a':1.5,'b':2}", "(null,2)");
    takes("[int]", "{'a':'x','b':2}", "[a#null,b#2]");
    takes("[]", "{'a':[1e400],'b':2}", "[a#{(null)},b#2L]");
  }

  @Test
  public void aTypedMapTakesAnObjectWhoseValuesFit() throws Exception {
    takes("[int]", "{'a':1,'':'2','c':null}", "[#2,a#1,c#null]");
    takes("[(x:int)]", "{'a':{'x':1}}", "[a#(1)]");
    takes("[{(x:int)}]", "{'a':[1,2]}", "[a#{(1),(2)}]");
    takes("[[double]]", "{'a':{'b':1}}", "[a#[b#1.0]]");
    misfits("[int]", "[1]", "1", "'x'");
    load("[int]", "{'a':1.5}", "").assertRefused("field v", "1.5");
  }

  @Test
  public void anUntypedMapKeepsEachValuesKind() throws Exception {
    takes("[]", "{'s':'1','l':1,'d':1.0,'b':true,'n':null}", "[b#true,d#1.0,l#1L,n#null,s#'1']");
    takes(
        "[]",
        "{'a':-9223372036854775808,'b':9223372036854775808}",
        "[a#-9223372036854775808L,b#9223372036854775808BI]");
    takes("[]", "{'m':{'a':[{'k':NaN},[]]}}", "[m#[a#{([k#NaN]),({})}]]");
    misfits("[]", "[1]", "1");
    load("[]", "{'a':1e400}", "").assertRefused("field v", "1e400");
  }

  @Test
  public void theLastDuplicateWinsInAMapEvenOverAMisfit() throws Exception {
    takes("[int]", "{'a':'x','b':1,'\\u0061':2}", "[a#2,b#1]");
    takes("[]", "{'a':1,'a':2}", "[a#2L]");
  }

  @Test
  public void aBareElementIsNotTakenForAWrappedOneBecauseOfANull() throws Exception {
    takes(
        "{(name:(name:chararray,id:int))}",
        "[{'name':'n','id':1},{'name':null,'id':2}]",
        "{(('n',1)),((null,2))}");
  }

  @Test
  public void aPatternNeverDropsPartOfATimeInSilence() throws Exception {
    load("datetime", "'01/07/2026 10:30'", "-timestampFormat \"dd/MM/yyyy HH:SS\"")
        .assertRefused("-timestampFormat");
  }

  @Test
  public void aZoneNameThatIsWrongForItsDateIsAMisfit() throws Exception {
    String pattern = "-timestampFormat \"yyyy-MM-dd HH:mm z\"";
    files.load("t:datetime", pattern, "{'t':'2026-07-01 10:00 EST'}").assertRefused("EST");
    String summer = files.load("t:datetime", pattern, "{'t':'2026-07-01 10:00 EDT'}").rows();
    assertEquals(files.load("t:datetime", "", "{'t':'2026-07-01T10:00-04:00'}").rows(), summer);
  }
}
