package io.pigjson;

import static io.pigjson.testing.Values.show;
import static org.apache.commons.lang3.StringUtils.repeat;
import static org.junit.Assert.assertEquals;

import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.DirectStore;
import io.pigjson.testing.Oracle;
import io.pigjson.testing.Shared;
import io.pigjson.testing.Values;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.ResourceSchema;
import org.apache.pig.builtin.JsonMetadata;
import org.apache.pig.data.Tuple;
import org.junit.Rule;
import org.junit.Test;

/** What Pig's own JsonStorage has written, read and written again by us. */
public class BuiltInOutputTest {
  /** The built-in turns the values of these maps into text. */
  private static final List<String> FAULTY = Arrays.asList("typed-map", "nested-map");

  @Rule public final Workspace files = new Workspace();

  private static DirectLoad load(String name) throws IOException {
    return DirectLoad.of(Shared.path("builtin-output/" + name));
  }

  @Test
  public void scalarsAreRead() throws Exception {
    assertEquals(
        "(true,-7,9007199254740993L,0.1F,1.0E21,'café 😀 \"q\" \\ / \u0001',b'raw',2021-03-04T05:06:07.312+05:30,123456789012345678901234567890BI,1.230E-8BD)",
        load("scalars").rows());
    assertEquals(
        "(NaNF,NaN,'x') (InfinityF,-Infinity,'y') (-0.0F,-0.0,'z')", load("nan-infinity").rows());
    assertEquals("(" + repeat("null", ",", 13) + ")", load("nulls").rows());
    assertEquals("", load("empty-relation").rows());
  }

  @Test
  public void tuplesAndBagsAreRead() throws Exception {
    assertEquals(
        "(1,{('x'),('y')},(1,'a'),{(1,'a'),(2,'b')}) (2,{},(null,''),{})",
        load("tuples-and-bags").rows());
    assertEquals("(1,{(1,'c'),(1,'a')}) (2,{(2,'b')})", load("group").rows());
    assertEquals("(1,'c',1,'X') (1,'a',1,'X') (2,'b',2,'Y')", load("join").rows());
  }

  @Test
  public void unnamedFieldsAreRead() throws Exception {
    assertEquals("(2,'a','c') (3,'b','c') (2,'c','c')", load("unnamed-expr").rows());
    assertEquals("((1,'a'),1L) ((1,'c'),1L) ((2,'b'),1L)", load("group-two-keys-count").rows());
    assertEquals(
        "(1,{('a'),('a')},{('a')}) (2,{('b'),('b')},{('b')}) (1,{('c'),('c')},{('c')})",
        load("unnamed-in-bag").rows());
  }

  @Test
  public void numbersThatTheBuiltInQuotedInAMapAreNumbersAgain() throws Exception {
    assertEquals("(1,[x#9,y#10],[k#'v',n#null])", load("typed-map").rows());
  }

  @Test
  public void containersThatTheBuiltInTurnedToTextAreRefusedOrReadAsText() throws Exception {
    load("nested-map").assertRefused("mm", "{i=1}");
    assertEquals(
        "([o#'{i=1}'],[b#'{(1),(2)}'],[t#'(1,a)'])",
        DirectLoad.of(Shared.path("builtin-output/nested-map"), "mm:[],mb:[],mt:[]", "").rows());
  }

  @Test
  public void weWriteTheSameJsonAndSidecarsAndTheBuiltInReadsThem() throws Exception {
    for (Path theirs : Workspace.visibleFiles(Shared.path("builtin-output"))) {
      if (FAULTY.contains(theirs.getFileName().toString())) {
        continue;
      }
      ResourceSchema schema = new JsonMetadata().getSchema(theirs.toString(), Job.getInstance());
      Path ours =
          new DirectStore(files.fresh("out"), "").store(schema, DirectLoad.of(theirs).tuples());
      assertEquals(recordsIn(theirs), recordsIn(ours));
      for (String sidecar : new String[] {".pig_schema", ".pig_header"}) {
        assertEquals(
            Workspace.read(theirs.resolve(sidecar)), Workspace.read(ours.resolve(sidecar)));
      }
      assertEquals(readByBuiltIn(theirs), readByBuiltIn(ours));
    }
  }

  @Test
  public void theBuiltInReadsOurRows() throws Exception {
    Tuple row =
        Values.tuple(
            1,
            "é\n",
            Values.tuple(2L, 0.5),
            Values.bag(Values.tuple("x")),
            Collections.singletonMap("k", "v"));
    Path ours =
        new DirectStore(files.path("out"), "")
            .store("i:int,s:chararray,t:(l:long,d:double),b:{(x:chararray)},m:[chararray]", row);
    assertEquals(show(row), readByBuiltIn(ours));
  }

  /** As text, so that the order of keys counts. */
  private static String recordsIn(Path directory) throws IOException {
    return Oracle.parseAll(String.join("\n", Workspace.linesIn(directory))).toString();
  }

  private static String readByBuiltIn(Path directory) throws Exception {
    return new DirectLoad(directory, org.apache.pig.builtin.JsonLoader::new).rows();
  }
}
