package io.pigjson.internal.cli;

import static io.pigjson.internal.cli.Cli.json;
import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.Schema;
import org.junit.Rule;
import org.junit.Test;

/** The commands that only look: schema, head and check. */
public class LookingTest {
  @Rule public final Cli cli = new Cli();

  @Test
  public void aPrintedSchemaReadsTheSameRowsInEitherFormat() throws IOException {
    cli.write(
        "in.json",
        json("{'@id':1,'order':{'a b':[1.5]},'at':'2026-01-02T03:04:05Z'}"),
        json("{'@id':2}"));
    List<String> inferred = cli.ok("head", "~/in.json").subList(2, 4);
    cli.write("s.yaml", cli.ok("schema", "~/in.json", "-format", "yaml").toArray(new String[0]));
    assertEquals(inferred, cli.ok("head", "~/in.json", "-schemaFile", "~/s.yaml").subList(2, 4));
    String pig = cli.ok("schema", "~/in.json").get(0);
    assertEquals("id:long, order_:(a_b:{(array_element:double)}), at:datetime", pig);
    assertEquals(
        asList(
            json("{'id':1,'order_':{'a_b':[1.5]},'at':'2026-01-02T03:04:05Z'}"),
            json("{'id':2,'order_':null,'at':null}")),
        cli.ok("convert", "~/in.json", "-", "-schema", pig));
  }

  @Test
  public void theArrowFormatIsArrowsOwnJson() throws IOException {
    cli.withStdin(json("{'a':true}")).ok("schema", "-", "-format", "arrow");
    assertEquals(
        singletonList(Field.nullable("a", ArrowType.Bool.INSTANCE)),
        Schema.fromJSON(cli.out).getFields());
  }

  @Test
  public void headEscapesControlCharactersAndTellsNullFromText() throws IOException {
    cli.withStdin(json("{'a':'\\u001b[2J','b':null}\n{'a':'東京','b':'null'}"));
    assertEquals(
        asList("a          b", "---------  ------", "\\u001b[2J  null", "東京       \"null\""),
        cli.ok("head", "-"));
  }

  @Test
  public void headShowsEpochSecondsWithoutAnExponent() throws IOException {
    assertEquals(
        "1575413096.052279",
        cli.withStdin(json("{'t':1575413096.052279}")).ok("head", "-", "-n=1").get(2));
  }

  @Test
  public void headIgnoresFaultsAndKeysBelowItsRows() throws IOException {
    cli.write("in.json", json("{'a':1}"), json("{'a':'x','b':2}"), "{oops");
    assertEquals(asList("a", "-", "1"), cli.ok("head", "~/in.json", "-n", "1"));
    cli.write("in.csv", "a", "1", "2,3");
    assertEquals(asList("a", "-", "1"), cli.ok("head", "~/in.csv", "-n", "1"));
  }

  @Test
  public void headShowsTheRowsBeforeAFaultAndThenNamesIt() throws IOException {
    cli.write("in.json", json("{'a':1}"), "{oops");
    cli.fails(1, "head", "~/in.json").saying("in.json, line 2");
    assertEquals("a\n-\n1\n", cli.out);
  }

  @Test
  public void headSeesAKeyFarDownAndInALaterFile() throws IOException {
    cli.write(
        "in/day=1/a.json",
        Collections.nCopies(20_000, json("{'a':1234567890}")).toArray(new String[0]));
    cli.write("in/day=2/a.json", "[", json("{'late':\ntrue}"), "]");
    List<String> table = cli.ok("head", "~/in", "-n", "30000");
    assertEquals("a           late  day", table.get(0));
    assertEquals("null        true  2", table.get(20_002));
  }

  @Test
  public void checkGroupsErrorsByFieldAndReasonAndGivesTheFirstPlace() throws IOException {
    cli.write("in.json", json("{'n':1}"), json("{'n':'x'}"), "{oops", json("{'n':'y','s':'a'}"));
    cli.fails(1, "check", "~/in.json", "-schema", "n:int, s:chararray");
    assertTrue(cli.out, cli.out.startsWith("records: 3\nerrors: 3\n"));
    assertTrue(cli.out, cli.out.contains("\nn      2\ns      2\n"));
    assertTrue(
        cli.out,
        cli.out.contains("2 error(s) in field n\n  first: " + cli.path("in.json") + ", line 2"));
    assertTrue(cli.out, cli.out.contains("above\n  first: " + cli.path("in.json") + ", line 3"));
  }

  @Test
  public void globsCommaListsAndUrisAreRead() throws IOException {
    cli.write("a.json", json("{'n':1}"));
    cli.write("b.json", json("{'n':2}"));
    for (String in : asList("~/*.json", "~/a.json,~/b.json", "file://~/{a,b}.json")) {
      assertEquals("records: 2", cli.ok("check", in).get(0));
    }
  }

  @Test
  public void aWrongCallExitsWithTwoAndMissingDataWithOne() throws IOException {
    cli.write("in.json", json("{'n':1}"));
    cli.fails(2, "head", "~/in.json", "-onError", "ignore").saying("ignore", "fail, skip");
    cli.fails(2, "haed", "~/in.json").saying("no such command", "haed", "convert");
    cli.fails(2, "head", "~/in.json", "-omitNulls").saying("-omitNulls");
    cli.fails(2, "head", "~/in.json", "-schema", "n:integer").saying("integer");
    cli.fails(2, "head", "~/in.json", "-schemaFile", "~/none.yaml").saying("none.yaml");
    cli.fails(2, "schema", "~/in.json", "-format", "xml").saying("pig, yaml, arrow");
    cli.fails(1, "check", "~/none.json").saying("none.json does not exist");
  }
}
