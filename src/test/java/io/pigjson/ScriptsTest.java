package io.pigjson;

import static io.pigjson.testing.Messages.assertMentions;
import static io.pigjson.testing.Workspace.json;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.DirectStore;
import io.pigjson.testing.LocalPig;
import io.pigjson.testing.Values;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.pig.tools.pigstats.PigStats;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;

/** The loader and the storer among Pig's operators. */
public class ScriptsTest {
  private static final String LOAD_LEFT = "l = LOAD '$dir/left' USING JsonLoader();";
  private static final String LOAD_RIGHT = "r = LOAD '$dir/right' USING JsonLoader();";

  @Rule public final Workspace files = new Workspace();
  @Rule public final LocalPig pig = new LocalPig(files);

  /** Two inputs that are sorted by k, over files whose sizes are in another order. */
  @Before
  public void writeInputs() throws IOException {
    files.lines("left/1", "{'k':1,'a':'a1'}");
    files.lines("left/2", "{'k':2,'a':'a2'}", "{'k':2,'a':'a3'}", "{'k':4,'a':'a4'}");
    files.lines("right/1", "{'pad':'p','k':0,'b':'b0'}");
    files.lines(
        "right/2",
        "{'pad':'p','k':2,'b':'b2'}",
        "{'pad':'p','k':3,'b':'b3'}",
        "{'pad':'p','k':4,'b':'b4'}");
  }

  private String stored(String name) throws Exception {
    return DirectLoad.of(files.path(name)).rows();
  }

  @Test
  public void asDeclaresTheSchemaUnlessASidecarIsThere() throws Exception {
    assertEquals(
        "('a1',1)",
        pig.fetch("a = LOAD '$dir/left/1' USING JsonLoader() AS (a:chararray, k:int);"));
    new DirectStore(files.path("out"), "").store("x:int,y:int", Values.tuple(1, 2));
    assertEquals("(1,2L)", pig.fetch("a = LOAD '$dir/out' USING JsonLoader() AS (y:int, x:long);"));
    assertEquals(
        "('a1')",
        pig.fetch(
            "a = LOAD '$dir/left/1' USING JsonLoader('k:int,a:chararray') AS (a, k);",
            "b = FOREACH a GENERATE k;"));
  }

  @Test
  public void asListsTagsAndRestToo() throws Exception {
    assertEquals(
        "('1',1,[a#'a1'])",
        pig.fetch(
            "a = LOAD '$dir/left/1' USING JsonLoader('-tagFile -rest r') AS (f:chararray, k:int, r:map[]);"));
  }

  @Test
  public void castsFromBytearrayWork() throws Exception {
    files.lines(
        "in.json",
        "{'i':12,'d':'0.5','s':'é','m':{'k':1},'t':{'x':1},'b':[1,2],'w':'2026-01-02T03:04:05Z'}");
    assertEquals(
        "(13,0.5,'é',[k#1],(1),{(1),(2)},1767323045000L)",
        pig.fetch(
            "a = LOAD '$dir/in.json' USING JsonLoader() AS (i, d, s, m, t, b, w);",
            "b = FOREACH a GENERATE i + 1, (double) d, (chararray) s, (map[int]) m, (tuple(int)) t, (bag{tuple(int)}) b, ToMilliSeconds((datetime) w);"));
  }

  @Test
  public void valuesOfAnUntypedMapMayBeCastComparedAndFlattened() throws Exception {
    files.lines("in.json", "{'n':2,'s':'x','u':{'id':7},'tags':['a','b']}", "{'n':1}");
    assertEquals(
        "(2,'x',7L,'a') (2,'x',7L,'b')",
        pig.rows(
            "a = LOAD '$dir/in.json' USING JsonLoader('-asMap');",
            "b = FILTER a BY json#'n' > 1;",
            "c = FOREACH b GENERATE (int) json#'n', (chararray) json#'s', (long) json#'u'#'id', FLATTEN((bag{tuple(chararray)}) json#'tags');"));
  }

  @Test
  public void aMergeJoinReadsSortedFilesInOrder() throws Exception {
    assertEquals(
        "(2L,'a2','p',2L,'b2') (2L,'a3','p',2L,'b2') (4L,'a4','p',4L,'b4')",
        pig.sortedRows(LOAD_LEFT, LOAD_RIGHT, "j = JOIN l BY k, r BY k USING 'merge';"));
  }

  @Test
  public void aMergeJoinsRightSideMayBePrunedAndSplit() throws Exception {
    pig.set(FileInputFormat.SPLIT_MAXSIZE, 20);
    assertEquals(
        "('a2','b2') ('a3','b2') ('a4','b4')",
        pig.sortedRows(
            LOAD_LEFT,
            LOAD_RIGHT,
            "j = JOIN l BY k, r BY k USING 'merge';",
            "o = FOREACH j GENERATE a, b;"));
  }

  @Test
  public void anInputMayBeMergeJoinedWithItself() throws Exception {
    assertEquals(
        "('p','b0') ('p','b2') ('p','b3') ('p','b4')",
        pig.sortedRows(
            LOAD_RIGHT,
            "s = LOAD '$dir/right' USING JsonLoader();",
            "j = JOIN r BY k, s BY k USING 'merge';",
            "o = FOREACH j GENERATE r::pad, s::b;"));
  }

  @Test
  public void aCollectedGroupSeesEachFileWhole() throws Exception {
    pig.set(FileInputFormat.SPLIT_MAXSIZE, 10);
    assertEquals(
        "(1L,{(1L,'a1')}) (2L,{(2L,'a2'),(2L,'a3')}) (4L,{(4L,'a4')})",
        pig.sortedRows(LOAD_LEFT, "g = GROUP l BY k USING 'collected';"));
  }

  @Test
  public void orderBySamplesAPrunedLoad() throws Exception {
    assertEquals(
        "('b4') ('b3') ('b2') ('b0')",
        pig.rows(LOAD_RIGHT, "p = FOREACH r GENERATE b;", "o = ORDER p BY b DESC;"));
    assertEquals(
        "(4L,'a4') (2L,'a3') (2L,'a2') (1L,'a1')", pig.rows(LOAD_LEFT, "o = ORDER l BY a DESC;"));
  }

  @Test
  public void replicatedAndSkewedJoinsReadPrunedLoads() throws Exception {
    for (String strategy : new String[] {"replicated", "skewed"}) {
      assertEquals(
          "('a2','b2') ('a3','b2') ('a4','b4')",
          pig.sortedRows(
              LOAD_LEFT,
              LOAD_RIGHT,
              "j = JOIN l BY k, r BY k USING '" + strategy + "';",
              "o = FOREACH j GENERATE a, b;"));
    }
  }

  @Test
  public void eachStoreOfAScriptHasItsOwnSchemaOptionsAndCodec() throws Exception {
    pig.run(
        LOAD_LEFT,
        "SPLIT l INTO low IF k < 2, high IF k > 2;",
        "names = FOREACH high GENERATE a AS name;",
        "STORE low INTO '$dir/low.gz' USING JsonStorage('-key k=key');",
        "STORE names INTO '$dir/names' USING JsonStorage();");
    assertTrue(Files.exists(files.path("low.gz/part-m-00000.gz")));
    assertEquals("(1L,'a1')", stored("low.gz"));
    assertEquals(
        Collections.singletonList(json("{'name':'a4'}")), Workspace.linesIn(files.path("names")));
  }

  @Test
  public void aScriptLoadsWhatItHasStoredInBatchMode() throws Exception {
    pig.run(
        "l = LOAD '$dir/left/1' USING JsonLoader();",
        "STORE l INTO '$dir/first' USING JsonStorage('-key k=key');",
        "plain = LOAD '$dir/first' USING JsonLoader();",
        "STORE plain INTO '$dir/plain' USING JsonStorage();",
        "named = LOAD '$dir/first' USING JsonLoader() AS (n:int, s:chararray);",
        "s = FOREACH named GENERATE s, n + 1;",
        "STORE s INTO '$dir/named' USING JsonStorage();",
        "declared = LOAD '$dir/first' USING JsonLoader('k:int');",
        "STORE declared INTO '$dir/declared' USING JsonStorage();");
    assertEquals("(1L,'a1')", stored("plain"));
    assertEquals("k:long,a:chararray", DirectLoad.of(files.path("plain")).schema());
    assertEquals("('a1',2)", stored("named"));
    assertEquals("(1)", stored("declared"));
  }

  @Test
  public void inBatchModeFieldNamesAreKeptOrTheJobStops() throws Exception {
    String first = "l = LOAD '$dir/left/1' USING JsonLoader();";
    pig.run(
        first,
        "STORE l INTO '$dir/a' USING JsonStorage();",
        "again = LOAD '$dir/a' USING JsonLoader();",
        "some = FILTER again BY $0 IS NOT NULL;",
        "STORE some INTO '$dir/filtered' USING JsonStorage();");
    assertEquals(
        Arrays.asList(json("{'k':1,'a':'a1'}")), Workspace.linesIn(files.path("filtered")));
    String console =
        LocalPig.consoleOf(
            () ->
                pig.run(
                    first,
                    "STORE l INTO '$dir/b' USING JsonStorage();",
                    "again = LOAD '$dir/b' USING JsonLoader();",
                    "shuffled = DISTINCT again;",
                    "STORE shuffled INTO '$dir/distinct' USING JsonStorage();"));
    assertMentions(console, "no field names to store", "exec;");
  }

  @Test
  public void aScriptMayStoreAgainOverWhatItLoadsWithAnotherSchema() throws Exception {
    new DirectStore(files.path("out"), "").store("old:int", Values.tuple(1));
    assertEquals("(1)", pig.fetch("a = LOAD '$dir/out' USING JsonLoader();"));
    FileUtil.fullyDelete(files.path("out").toFile());
    pig.run(
        "l = LOAD '$dir/left/1' USING JsonLoader();",
        "STORE l INTO '$dir/out' USING JsonStorage();");
    assertEquals("(1L,'a1')", pig.fetch("a = LOAD '$dir/out' USING JsonLoader();"));
  }

  @Test
  public void anEmptyRelationKeepsItsSchemaForALaterJoin() throws Exception {
    pig.run(
        LOAD_RIGHT,
        "none = FILTER r BY k < 0;",
        "STORE none INTO '$dir/none' USING JsonStorage();");
    assertEquals(
        "(1L,'a1',null,null,null)",
        pig.rows(
            "l = LOAD '$dir/left/1' USING JsonLoader();",
            "r = LOAD '$dir/none' USING JsonLoader();",
            "j = JOIN l BY k LEFT OUTER, r BY k;"));
  }

  @Test
  public void anEmptyDirectoryWithADeclaredSchemaIsAnEmptyRelation() throws Exception {
    files.newFolder("empty");
    pig.run(
        "a = LOAD '$dir/empty' USING JsonLoader('n:int');",
        "STORE a INTO '$dir/out' USING JsonStorage();");
    assertEquals("n:int", DirectLoad.of(files.path("out")).schema());
    assertEquals("", stored("out"));
  }

  @Test
  public void unnamedFieldsAndRelationsWithNoSchemaAreStored() throws Exception {
    files.write("in.txt", "a b\t1\n");
    pig.run(
        "t = LOAD '$dir/in.txt';",
        "STORE t INTO '$dir/untyped' USING JsonStorage();",
        "u = FOREACH t GENERATE (int) $1 + 1, TOKENIZE((chararray) $0), TOTUPLE(1, 'x'), TOMAP('k', 1), null;",
        "STORE u INTO '$dir/unnamed' USING JsonStorage();");
    assertEquals("('a b','1')", stored("untyped"));
    assertEquals("(2,{('a'),('b')},(1,'x'),[k#1],null)", stored("unnamed"));
  }

  @Test
  public void aFailedJobShowsItsCauseAndLeavesNothingThatLoads() throws Exception {
    files.lines("left/3", "{'k':'five'}");
    assertMentions(
        LocalPig.consoleOf(
            () ->
                pig.run(
                    "a = LOAD '$dir/left' USING JsonLoader('k:int');",
                    "STORE a INTO '$dir/out' USING JsonStorage();")),
        "left/3",
        "line 1",
        "field k",
        "five");
    DirectLoad.of(files.path("out")).assertRefused("out");
    DirectLoad.of(files.path("out"), "k:int", "").assertRefused("out");
  }

  @Test
  public void theConsoleShowsTheCauseOfAFailureInPlanningFetchingOrWriting() throws Exception {
    files.lines("bad.json", "{'k':1}", "{'k':oops}");
    files.write("bytes.txt", new byte[] {-1, '\n'});
    assertMentions(
        LocalPig.consoleOf(() -> pig.rows("a = LOAD '$dir/bad.json' USING JsonLoader();")),
        "line 2",
        "oops");
    assertMentions(
        LocalPig.consoleOf(() -> pig.fetch("a = LOAD '$dir/bad.json' USING JsonLoader('k:int');")),
        "line 2",
        "oops");
    assertMentions(
        LocalPig.consoleOf(() -> pig.rows("a = LOAD '$dir/absent' USING JsonLoader('k:int');")),
        "absent",
        "does not exist");
    assertMentions(
        LocalPig.consoleOf(
            () ->
                pig.run(
                    "a = LOAD '$dir/bytes.txt' AS (raw);",
                    "STORE a INTO '$dir/out' USING JsonStorage();")),
        "raw",
        "-binary base64");
  }

  @Test
  public void aJobsCountersShowWhatWasSkipped() throws Exception {
    files.lines("left/3", "{'k':'five'}", "{", "{'k':6}");
    PigStats stats =
        pig.run(
            "a = LOAD '$dir/left' USING JsonLoader('k:int', '-onError skip');",
            "STORE a INTO '$dir/out' USING JsonStorage();");
    Counters.Group counters =
        stats.getJobGraph().getJobList().get(0).getHadoopCounters().getGroup("pig-arrow-json");
    assertEquals(6, counters.getCounter("RECORDS_READ"));
    assertEquals(1, counters.getCounter("RECORDS_DROPPED"));
    assertEquals(1, counters.getCounter("VALUES_NULLED"));
  }

  @Test
  public void aMapWhoseKeysArePrunedIsWholeWhereTheScriptAlsoUsesAllOfIt() throws Exception {
    files.lines("in.json", "{'m':{'a':1,'b':2}}", "{'m':{'a':1,'b':3}}");
    String load = "a = LOAD '$dir/in.json' USING JsonLoader('m:[int]');";
    assertEquals(
        "(1,'a',1) (1,'a',1) (1,'b',2) (1,'b',3)",
        pig.sortedRows(load, "b = FOREACH a GENERATE m#'a', FLATTEN(m);"));
    assertEquals("(1) (1)", pig.rows(load, "b = DISTINCT a;", "c = FOREACH b GENERATE m#'a';"));
    assertEquals(
        "(1,2L) (1,3L)",
        pig.fetch(
            load,
            "b = FOREACH a GENERATE m#'a' AS x, (map[long]) m AS c;",
            "c = FOREACH b GENERATE x, c#'b';"));
    assertEquals(
        "(1,(0,[a#1,b#2])) (1,(0,[a#1,b#3]))",
        pig.fetch(load, "b = FOREACH a GENERATE m#'a', TOTUPLE(0, m);"));
  }

  @Test
  public void aMisfitInAMapIsNotNulledInSilenceWhenItsKeyWasPruned() throws Exception {
    files.lines("in.json", "{'m':{'a':1,'b':'many'}}");
    assertMentions(
        LocalPig.consoleOf(
            () ->
                pig.rows(
                    "a = LOAD '$dir/in.json' USING JsonLoader('m:[int]');",
                    "b = FOREACH a GENERATE m#'a', FLATTEN(m);")),
        "many",
        "field m",
        "in.json");
  }

  @Test
  public void twoLoadsOfOnePathKeepTheirOwnSchemas() throws Exception {
    assertEquals(
        "(1,null) (null,'a1')",
        pig.sortedRows(
            "x = LOAD '$dir/left/1' USING JsonLoader() AS (k:int);",
            "y = LOAD '$dir/left/1' USING JsonLoader() AS (a:chararray);",
            "u = UNION ONSCHEMA x, y;"));
  }

  @Test
  public void aJoinOrAGroupIsStoredAndLoadedWithItsNames() throws Exception {
    pig.run(
        LOAD_LEFT,
        LOAD_RIGHT,
        "j = JOIN l BY k, r BY k;",
        "f = FILTER j BY l::k == 4;",
        "STORE f INTO '$dir/joined' USING JsonStorage('-shortNames');",
        "g = GROUP f BY (a, b);",
        "c = FOREACH g GENERATE group, COUNT(f), f.pad;",
        "STORE c INTO '$dir/grouped' USING JsonStorage();");
    assertEquals(
        "(4L,'b4')",
        pig.fetch("j = LOAD '$dir/joined' USING JsonLoader();", "p = FOREACH j GENERATE l::k, b;"));
    assertEquals("(('a4','b4'),1L,{('p')})", stored("grouped"));
  }

  @Test
  public void countingAllRowsAndDistinctDateTimesWorks() throws Exception {
    files.lines(
        "in.json",
        "{'t':'2026-01-02T03:04:05+01:00','m':{}}",
        "{'t':'2026-01-02T03:04:05+01:00'}",
        "{'t':'2026-01-03T00:00:00Z'}");
    assertEquals(
        "(3L,2L,2026-01-02T03:04:05.000+01:00)",
        pig.rows(
            "a = LOAD '$dir/in.json' USING JsonLoader();",
            "g = GROUP a ALL;",
            "c = FOREACH g { d = DISTINCT a.t; GENERATE COUNT_STAR(a), COUNT(d), MIN(a.t); };"));
  }

  @Test
  public void illustrateShowsRows() throws Exception {
    assertMentions(
        pig.illustrate("l = LOAD '$dir/left/1' USING JsonLoader();", "p = FOREACH l GENERATE a;"),
        "(1L,'a1')",
        "('a1')");
  }

  @Test
  public void aFilterThatPigMovesAboveAJoinChangesNeitherTheKeysNorTheSidecar() throws Exception {
    pig.run(
        LOAD_LEFT,
        LOAD_RIGHT,
        "j = JOIN l BY k, r BY k;",
        "f = FILTER j BY a == 'a4';",
        "STORE f INTO '$dir/out' USING JsonStorage();");
    assertEquals(
        Collections.singletonList(json("{'l::k':4,'l::a':'a4','r::pad':'p','r::k':4,'r::b':'b4'}")),
        Workspace.linesIn(files.path("out")));
    assertEquals(
        "l::k:long,l::a:chararray,r::pad:chararray,r::k:long,r::b:chararray",
        DirectLoad.of(files.path("out")).schema());
    assertEquals("(4L,'a4','p',4L,'b4')", stored("out"));
  }
}
