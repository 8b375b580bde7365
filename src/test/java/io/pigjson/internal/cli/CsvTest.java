package io.pigjson.internal.cli;

import static io.pigjson.internal.cli.Cli.json;
import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;

public class CsvTest {
  @Rule public final Cli cli = new Cli();

  private List<String> rows(String csv, String... options) throws IOException {
    List<String> args = new ArrayList<>(asList("convert", "-", "-", "-from", "csv"));
    args.addAll(asList(options));
    return cli.withStdin(csv).ok(args.toArray(new String[0]));
  }

  private Cli refused(String csv) throws IOException {
    return cli.withStdin(csv).fails(1, "convert", "-", "-", "-from", "csv");
  }

  @Test
  public void aZipCodeIsTextAndAPatternGivesTheInstant() throws IOException {
    assertEquals(
        singletonList(
            json("{'id':1,'zip':'00001','day':'2026-01-02','at':'2026-09-16T01:30:00Z'}")),
        rows(
            "id,zip,day,at\n1,00001,2026-01-02,16/09/2026 01:30\n",
            "-timestampFormat",
            "dd/MM/yyyy HH:mm"));
  }

  @Test
  public void aCellOfATextColumnSurvivesExactly() throws IOException {
    assertEquals(
        asList(
            json("{'a':'1.50','b':true}"),
            json("{'a':'TRUE','b':false}"),
            json("{'a':' null ','b':null}"),
            json("{'a':'','b':null}"),
            json("{'a':null,'b':null}")),
        rows("\uFEFFa,b\r\n1.50,TRUE\r\nTRUE,false\r\n\r\n null ,\r\n\"\",\"\"\r\n,\r\n"));
  }

  @Test
  public void anotherDelimiterIsNamedAndCanBeGiven() throws IOException {
    refused("a;b\n1;2\n").saying("line 1", "-delimiter ';'");
    refused("a\tb\n1\t2\n").saying("-delimiter '\\t'");
    assertEquals(singletonList(json("{'a':'1,5','b':2}")), rows("a;b\n1,5;2\n", "-delimiter", ";"));
    cli.write("in.tsv", "a\tb", "\t2");
    assertEquals(singletonList(json("{'a':null,'b':2}")), cli.ok("convert", "~/in.tsv", "-"));
  }

  @Test
  public void aTitleIsNamedAndCanBeSkipped() throws IOException {
    refused("Stores\na,b\n1,2\n").saying("title", "-skipLines");
    refused("Who,,Where,\na,b,c,d\n").saying("title", "-skipLines");
    refused("Stores,,\na,b,c\n1,2,3\n").saying("title", "-skipLines");
    assertEquals(
        singletonList(json("{'a':1,'b':2}")), rows("Stores\n\na,b\n1,2", "-skipLines", "2"));
  }

  @Test
  public void aHeaderAloneNamesTheColumnsOfNoRows() throws IOException {
    assertEquals(singletonList("a,b"), rows("a,b\n  \n", "-to", "csv"));
  }

  @Test
  public void nanAmongNumbersIsANumber() throws IOException {
    assertEquals(asList(json("{'a':'NaN'}"), json("{'a':1.0}")), rows("a\nNaN\n1\n"));
  }

  @Test
  public void aMisfitIsReportedOnItsLineOfTheCsv() throws IOException {
    cli.withStdin("s,n\n\"a\nb\",1\n\nc,many\n");
    cli.fails(1, "convert", "-", "-", "-from", "csv", "-schema", "s:chararray, n:int")
        .saying("line 5", "many");
  }

  @Test
  public void aRaggedRowStopsTheReadOrIsSkipped() throws IOException {
    refused("a,b\n1,2\n3\n").saying("line 3", "1 cell(s)");
    assertEquals(singletonList(json("{'a':1,'b':2}")), rows("a,b\n3\n1,2\n", "-onError", "skip"));
    cli.saying("dropped 1 record", "line 2");
  }

  @Test
  public void anOpenQuoteAndARepeatedNameAreRefused() throws IOException {
    refused("a,b\n1,\"x\n2,y\n").saying("line 2", "quot");
    refused("a,a\n1,2\n").saying("two columns \"a\"");
  }

  @Test
  public void outputQuotesCellsAndWritesNestedValuesAsJson() throws IOException {
    cli.withStdin(json("{'a':null,'b':'','c':'x,\\'y\\'','d':[1,2],'e':'p\\rq','f':null}"));
    assertEquals(
        asList("a,b,c,d,e,f", json(",'','x,''y''','[1,2]','p\rq',")),
        cli.ok("convert", "-", "-", "-to", "csv"));
  }

  @Test
  public void formulasAreGuardedAndCountedUnlessRaw() throws IOException {
    cli.withStdin(json("{'@a':'=1+1','b':-5,'c':'-5','d':'-x'}"));
    assertEquals(asList("'@a,b,c,d", "'=1+1,-5,-5,'-x"), cli.ok("convert", "-", "-", "-to", "csv"));
    cli.saying("3 cell(s)", "-rawCsv");
    assertEquals(
        asList("@a,b,c,d", "=1+1,-5,-5,-x"), cli.ok("convert", "-", "-", "-to", "csv", "-rawCsv"));
  }
}
