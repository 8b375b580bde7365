package io.pigjson;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import io.pigjson.testing.LocalPig;
import io.pigjson.testing.RandomJson;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;

/** Seeded projections, renames and partition filters give the same rows with no optimizer. */
public class PushdownPropertyTest {
  private static final int QUERIES = Integer.getInteger("seeds", 18);
  private static final String PUSHDOWN_RULES =
      "ColumnMapKeyPrune,PartitionFilterOptimizer,PredicatePushdownOptimizer";
  private static final String[] CONDITIONS = {
    "$P == 9",
    "$P != 9",
    "10 <= $P",
    "$P < 2.5",
    "(long) $P > 9L",
    "(chararray) $P < '2'",
    "$P IS NULL",
    "$P == 2 OR $P == 10",
    "$P + 1 == 10",
    "(double) $P / 4 > 2.3",
    "$Q == '1.5'",
    "$Q > '1'",
    "(int) $Q == 1",
    "(double) $Q > 1.2",
    "(int) $Q IS NULL",
    "$Q IS NOT NULL",
    "$Q MATCHES '.*5'",
    "(int) (double) $Q != 1",
    "SIZE($Q) > 1",
    "$N > 6",
    "$N == $P",
    "$M#'x' == 1"
  };

  @Rule public final Workspace files = new Workspace();
  @Rule public final LocalPig pig = new LocalPig(files);

  private final Random random = new Random(5);
  private final RandomJson json = new RandomJson(random);

  @Test
  public void rowsAreTheSameWithTheRulesOnAndOff() throws Exception {
    int n = 0;
    for (String p : new String[] {"2", "09", "10", "__HIVE_DEFAULT_PARTITION__"}) {
      for (String q : new String[] {"1", "1.5", "a", "__HIVE_DEFAULT_PARTITION__"}) {
        files.lines(
            "in/p=" + p + "/q=" + q + "/f",
            "{'n':" + n++ + ",'m':{'x':" + n % 2 + ",'y':" + n + "},'t':{'u':'" + n + "'}}");
      }
    }
    List<String> queries = IntStream.range(0, QUERIES).mapToObj(this::query).collect(toList());
    run(queries, "on");
    pig.set("pig.optimizer.rules.disabled", PUSHDOWN_RULES);
    run(queries, "off");
    int rows = 0;
    for (int i = 0; i < QUERIES; i++) {
      List<String> expected = Workspace.linesIn(files.path("off/" + i));
      assertEquals(queries.get(i), expected, Workspace.linesIn(files.path("on/" + i)));
      rows += expected.size();
    }
    assertTrue(
        "The filters are too strict or too lax: " + rows,
        rows > 2 * QUERIES && rows < 14 * QUERIES);
  }

  /** A few at a time: Pig's planning grows faster than a script does. */
  private void run(List<String> queries, String out) throws IOException {
    for (int from = 0; from < queries.size(); from += 6) {
      pig.run(
          String.join("\n", queries.subList(from, Math.min(from + 6, queries.size())))
              .replace("$out", "$dir/" + out));
    }
  }

  private String query(int index) {
    List<String> names = Arrays.asList("n", "m", "t", "p", "q");
    String as = "";
    if (random.nextBoolean()) {
      Collections.shuffle(names, random);
      as = " AS (" + String.join(", ", names) + ")";
    }
    List<String> columns = Arrays.asList("$N", "$M#'x'", "$M#'y'", "SIZE($M)", "$T.u", "$P", "$Q");
    Collections.shuffle(columns, random);
    String projection =
        IntStream.range(0, 1 + random.nextInt(3))
            .mapToObj(i -> columns.get(i) + " AS c" + i)
            .collect(joining(", "));
    String query =
        "a$i = LOAD '$dir/in' USING JsonLoader('n:int,m:[int],t:(u:chararray),p:int,q:chararray')"
            + as
            + "; b$i = FILTER a$i BY "
            + condition(2)
            + "; c$i = FOREACH b$i GENERATE "
            + projection
            + "; STORE c$i INTO '$out/$i' USING PigStorage();";
    for (int i = 0; i < names.size(); i++) {
      query = query.replace("$" + "NMTPQ".charAt(i), names.get(i));
    }
    return query.replace("$i", "" + index);
  }

  private String condition(int depth) {
    switch (depth == 0 ? 0 : random.nextInt(5)) {
      case 1:
        return "(NOT " + condition(depth - 1) + ")";
      case 2:
      case 3:
        return "(" + condition(depth - 1) + json.pick(" AND ", " OR ") + condition(depth - 1) + ")";
      default:
        return "(" + json.pick(CONDITIONS) + ")";
    }
  }

  @Test
  public void aFilterSkipsTheDirectoriesThatItCannotMatch() throws Exception {
    files.lines("in/p=1/f", "{'n':1}");
    files.lines("in/p=2/f", "not JSON");
    assertEquals(
        "(1,1)",
        pig.rows(
            "a = LOAD '$dir/in' USING JsonLoader('n:int,p:int') AS (p, day);",
            "b = FILTER a BY day < 2 AND p > 0;"));
    assertEquals(
        "",
        pig.rows(
            "a = LOAD '$dir/in' USING JsonLoader('n:int,p:chararray');",
            "b = FILTER a BY p == '3';"));
  }

  @Test
  public void aFilterOnOneBranchDoesNotNarrowAnother() throws Exception {
    files.lines("in/p=1/f", "{'n':1}");
    files.lines("in/p=2/f", "{'n':2}");
    assertEquals(
        "(1L,'1') (1L,'1') (2L,'2')",
        pig.sortedRows(
            "a = LOAD '$dir/in' USING JsonLoader();",
            "b = FILTER a BY p == '1';",
            "c = UNION a, b;"));
    assertEquals(
        "(1L,'1') (2L,'2')",
        pig.sortedRows(
            "a = LOAD '$dir/in' USING JsonLoader();",
            "b = FILTER a BY p == '1';",
            "a = LOAD '$dir/in' USING JsonLoader();",
            "c = FILTER a BY p == '2';",
            "d = UNION b, c;"));
  }

  @Test
  public void partitionsOfOtherTypesAreFilteredAsRowsAre() throws Exception {
    files.lines("in/day=2026-01-01/ok=TRUE/x=0.1/f", "{'n':1}");
    files.lines("in/day=2026-01-02/ok=0/x=1e1/f", "{'n':2}");
    String[] filters = {
      "day < ToDate('2026-01-02T00:00:00Z')",
      "ok == true",
      "x == 0.1F",
      "x != 10",
      "(chararray) x == '0.1'",
      "(int) x == 0"
    };
    StringBuilder script = new StringBuilder();
    for (int i = 0; i < filters.length; i++) {
      script.append(
          ("a$i = LOAD '$dir/in' USING JsonLoader('n:int,day:datetime,ok:boolean,x:float'); b$i = FILTER a$i BY "
                  + filters[i]
                  + "; c$i = FOREACH b$i GENERATE n; STORE c$i INTO '$dir/$i';")
              .replace("$i", "" + i));
    }
    pig.run(script.toString());
    for (int i = 0; i < filters.length; i++) {
      assertEquals(
          filters[i], Collections.singletonList("1"), Workspace.linesIn(files.path("" + i)));
    }
  }
}
