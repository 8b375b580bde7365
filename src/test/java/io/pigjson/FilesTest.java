package io.pigjson;

import static io.pigjson.testing.Messages.assertMentions;
import static io.pigjson.testing.Workspace.json;
import static java.util.stream.Collectors.joining;
import static org.junit.Assert.assertEquals;

import io.pigjson.testing.Compression;
import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.DirectStore;
import io.pigjson.testing.Values;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.stream.Stream;
import org.apache.pig.data.DataByteArray;
import org.junit.Rule;
import org.junit.Test;

/** Which files a LOAD reads, and what their names, directories and sidecars add. */
public class FilesTest {
  @Rule public final Workspace files = new Workspace();

  private DirectLoad load(String location, String schema, String options) throws IOException {
    return DirectLoad.of(
        Stream.of(location.split(" "))
            .map(name -> files.getRoot() + "/" + name)
            .collect(joining(",")),
        schema,
        options);
  }

  private void store(String name, String schema, Object... values) throws Exception {
    new DirectStore(files.path(name), "").store(schema, Values.tuple(values));
  }

  @Test
  public void aDirectoryIsReadRecursivelyWithoutHiddenFiles() throws Exception {
    files.lines("in/a.json", "{'n':1}");
    files.lines("in/b/c/d", "{'n':2}");
    files.write("in/empty", "");
    for (String hidden : new String[] {"in/_SUCCESS", "in/.a.swp", "in/_logs/x", "in/b/.git/x"}) {
      files.lines(hidden, "not JSON");
    }
    assertEquals("(1L) (2L)", load("in", "", "").rows());
    assertEquals("(1L) (2L)", load("in/*", "", "").rows());
  }

  @Test
  public void globsAndListsAreRead() throws Exception {
    for (int n = 1; n <= 4; n++) {
      files.lines("d" + n + "/f.json", "{'n':" + n + "}");
    }
    assertEquals("(1) (3)", load("d{1,3}/*.json", "n:int", "").rows());
    assertEquals("(4) (1) (2)", load("d4/f.json d[12]", "n:int", "").rows());
  }

  @Test
  public void aPathThatMatchesNothingIsRefused() throws Exception {
    files.lines("in.json", "{'n':1}");
    load("absent", "n:int", "").assertRefused("absent");
    load("in.json *.absent", "n:int", "").assertRefused("*.absent");
  }

  @Test
  public void eachFileHasItsOwnLayoutEncodingAndCodec() throws Exception {
    files.lines("in/1", "[{'n':1},", "{'n':2}]");
    files.write("in/2", json("{'n':3}").getBytes("UTF-16"));
    files.write("in/3.gz", Compression.compress("gz", json("{\n'n':4\n}")));
    files.lines("in/4", "{'n':5}", "{'n':6}");
    assertEquals("(1L) (2L) (3L) (4L) (5L) (6L)", load("in", "", "").rows());
  }

  @Test
  public void anUnfinishedJobsOutputIsRefused() throws Exception {
    files.lines("in/day/part-m-00000", "{'n':1}");
    files.lines("in/day/_temporary/0/part-m-00001", "{'n':2}");
    for (String location : new String[] {"in", "in/day", "in/*", "in/day/part-*", "in/day/*"}) {
      load(location, "n:int", "").assertRefused("in/day", "unfinished", "_temporary");
    }
    files.write("in/day/_SUCCESS", "");
    assertEquals("(1)", load("in", "n:int", "").rows());
  }

  @Test
  public void tagsComeFirst() throws Exception {
    Path one = files.lines("in/1.json", "{'n':1}");
    files.lines("in/2.json", "{'n':2}");
    assertEquals("('1.json',1) ('2.json',2)", load("in", "n:int", "-tagFile").rows());
    assertEquals("('file:" + one + "',1L)", load("in/1.json", "", "-tagPath").rows());
    assertEquals("('1.json') ('2.json')", load("in", "", "-tagFile -asMap").columns(0).rows());
  }

  @Test
  public void modifiedAfterReadsAndInfersOnlyFromNewerFiles() throws Exception {
    Files.setLastModifiedTime(
        files.lines("in/old", "{'old':1}"), FileTime.from(Instant.parse("2020-01-01T12:00:00Z")));
    Files.setLastModifiedTime(
        files.lines("in/new", "{'n':2}"), FileTime.from(Instant.parse("2020-01-01T12:00:01Z")));
    assertEquals("(2L)", load("in", "", "-modifiedAfter 2020-01-01T14:00:00+02:00").rows());
    assertEquals("", load("in", "n:int", "-modifiedAfter 2020-01-02").rows());
  }

  @Test
  public void partitionsAreAppendedUnlessTheSchemaIsDeclared() throws Exception {
    files.lines("in/year=2025/city=a%2Fb%3D 100%/f", "{'n':1}");
    files.lines("in/year=2026/city=__HIVE_DEFAULT_PARTITION__/f", "{'n':2}");
    assertEquals("n:long,year:chararray,city:chararray", load("in", "", "").schema());
    assertEquals("(1L,'2025','a/b= 100%') (2L,'2026',null)", load("in", "", "").rows());
    assertEquals("(2025,1) (2026,2)", load("in", "year:int,n:int", "").rows());
    assertEquals("(1) (2)", load("in", "n:int", "").rows());
    assertEquals("(2L,'2026',null)", load("in/year=*6", "", "").rows());
    assertEquals("n:long,city:chararray", load("in/year=2026", "", "").schema());
  }

  @Test
  public void aPartitionWithAKeyThatPigCannotSpellFillsItsField() throws Exception {
    files.lines("in/event-date=x/group=y/f", "{'n':1}");
    assertEquals("n:long,event_date:chararray,group_:chararray", load("in", "", "").schema());
    assertEquals("(1L,'x','y')", load("in", "", "").rows());
    assertEquals(
        "(1,'x','y')", load("in", "n:int,event_date:chararray,group_:chararray", "").rows());
  }

  @Test
  public void aPartitionValueThatMisfitsNamesItsDirectory() throws Exception {
    files.lines("in/year=unknown/f", "{'n':1}");
    load("in", "n:int,year:int", "").assertRefused("year=unknown", "field year", "int");
    assertEquals("(1,null)", load("in", "n:int,year:int", "-onError skip").rows());
  }

  @Test
  public void aFileOutsideThePartitionsHasNullOrItsOwnKey() throws Exception {
    files.lines("in/day=1/f", "{'n':1}");
    files.lines("in/loose", "{'n':2}", "{'n':3,'day':7}");
    assertEquals("(1,1) (2,null) (3,7)", load("in", "n:int,day:int", "").rows());
  }

  @Test
  public void aSidecarGivesTheSchemaOfADirectoryOrOfAFileInIt() throws Exception {
    store("out", "n:int,f:float", 1, 0.5f);
    for (String location : new String[] {"out", "out/part-m-00000", "out/part*", "o*"}) {
      assertEquals(location, "(1,0.5F)", load(location, "", "").rows());
    }
    assertEquals("('0.5')", load("out", "f:chararray", "").rows());
  }

  @Test
  public void sidecarsMergeByNameAndWiden() throws Exception {
    store("in/1", "a:int,b:int,t:(x:int)", 1, 2, Values.tuple(3));
    store("in/2", "c:chararray,b:double,a:long,t:(y:int)", "c", 0.5, 4L, Values.tuple(5));
    assertEquals("a:long,b:double,t:(x:int,y:int),c:chararray", load("in", "", "").schema());
    assertEquals("(1L,2.0,(3,null),null) (4L,0.5,(null,5),'c')", load("in", "", "").rows());
  }

  @Test
  public void mergedSidecarsMayHaveNamesThatDifferInCaseAlone() throws Exception {
    store("in/1", "id:int,a:int", 1, 2);
    store("in/2", "ID:int,b:int", 3, 4);
    assertEquals("(1,2,null,null) (null,null,3,4)", load("in", "", "").rows());
  }

  @Test
  public void sidecarsThatConflictAreBothNamed() throws Exception {
    store("in/1", "a:int", 1);
    store("in/2", "amount:int", 1);
    store("in/3", "amount:(x:int)", Values.tuple(1));
    load("in", "", "").assertRefused("in/2/.pig_schema", "in/3/.pig_schema", "amount");
  }

  @Test
  public void filesThatNoSidecarDescribesLoseNoKey() throws Exception {
    store("in/1", "a:int", 1);
    files.lines("in/2/f", "{'a':2,'more':true}");
    assertEquals("(1,null) (2,true)", load("in", "", "").rows());
  }

  @Test
  public void eachDirectoryIsReadWithTheOptionsThatWroteIt() throws Exception {
    store("in/1", "b:bytearray", new DataByteArray("abcd"));
    new DirectStore(files.path("in/2"), "-binary base64 -key b=bytes")
        .store("b:bytearray", Values.tuple(new DataByteArray("abcd")));
    assertEquals("(b'abcd') (b'abcd')", load("in", "", "").rows());
  }

  @Test
  public void aDamagedSidecarIsNamed() throws Exception {
    files.lines("in/f", "{'a':1}");
    files.write("in/.pig_schema", "{\"fields\":[");
    load("in", "", "").assertRefused("in/.pig_schema");
  }

  @Test
  public void aChangedInputIsInferredAgain() throws Exception {
    files.lines("in/1", "{'a':1}");
    assertEquals("a:long", load("in", "", "").schema());
    files.lines("in/1", "{'a':1.5}");
    assertEquals("a:double", load("in", "", "").schema());
    files.lines("in/more/2", "{'b':true}");
    assertEquals("(1.5,null) (null,true)", load("in", "", "").rows());
  }

  @Test
  public void aNewSidecarIsNotOverlookedHoweverManyDirectoriesThereAre() throws Exception {
    Path stored = new DirectStore(files.fresh("out"), "").store("a:int", Values.tuple(1));
    for (int day = 100; day < 200; day++) {
      files.write(
          "in/" + day + "/1/.pig_schema", Files.readAllBytes(stored.resolve(".pig_schema")));
    }
    assertEquals("a:int", load("in", "", "").schema());
    store("in/152/2", "a:int,b:int", 1, 2);
    try {
      assertEquals("(1,2)", load("in", "", "").rows());
    } catch (IOException refusal) {
      assertMentions(refusal.getMessage(), "in/152/2");
    }
  }
}
