package io.pigjson;

import static io.pigjson.testing.Messages.assertMentions;
import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;

import io.pigjson.testing.LocalPig;
import io.pigjson.testing.Oracle;
import io.pigjson.testing.Oracle.Numeral;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;

/** The cases of testdata/cases.jsonl, each as a Pig script. */
@RunWith(Parameterized.class)
public class CasesTest {
  @Rule public final Workspace files = new Workspace();
  @Rule public final LocalPig pig = new LocalPig(files);

  private final Map<?, ?> example;

  public CasesTest(String name, Map<?, ?> example) {
    this.example = example;
  }

  @Parameters(name = "{0}")
  public static List<Object[]> cases() throws IOException {
    return Oracle.parseAll(Workspace.read(Paths.get("testdata", "cases.jsonl"))).stream()
        .map(example -> new Object[] {((Map<?, ?>) example).get("name"), example})
        .collect(toList());
  }

  @Test
  public void givesItsRowsOrItsError() throws IOException {
    files.write("input.json", (String) example.get("input"));
    String load =
        String.format(
            "a = LOAD '$dir/input.json' USING JsonLoader('%s', '%s');",
            example.get("schema"), example.get("options"));
    if (example.containsKey("rows")) {
      assertEquals(example.get("rows"), asJson(pig.tuples(load, "b = LIMIT a 1000;")));
    } else {
      assertMentions(
          LocalPig.consoleOf(() -> pig.tuples(load)),
          ((List<?>) example.get("error")).toArray(new String[0]));
    }
  }

  /** A value as the cases spell it: tuples and bags are arrays. */
  private static Object asJson(Object value) {
    if (value instanceof Iterable) {
      List<Object> elements = new ArrayList<>();
      ((Iterable<?>) value).forEach(element -> elements.add(asJson(element)));
      return elements;
    } else if (value instanceof Map) {
      Map<Object, Object> members = new HashMap<>();
      ((Map<?, ?>) value).forEach((key, member) -> members.put(key, asJson(member)));
      return members;
    } else if (value instanceof Number && Double.isFinite(((Number) value).doubleValue())) {
      return new Numeral(value.toString());
    }
    return value == null || value instanceof Boolean ? value : value.toString();
  }
}
