package io.pigjson;

import static io.pigjson.testing.Values.show;
import static io.pigjson.testing.Workspace.json;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;

import io.pigjson.testing.Contract;
import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.DirectStore;
import io.pigjson.testing.Oracle;
import io.pigjson.testing.RandomJson;
import io.pigjson.testing.Values;
import io.pigjson.testing.Workspace;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.junit.Rule;
import org.junit.Test;

/** Seeded values, against Jackson and the JDK. */
public class ValuesPropertyTest {
  private static final String SKIP = "-onError skip -maxErrors 999999999";

  @Rule public final Workspace files = new Workspace();

  private final Random random = new Random(1);
  private final RandomJson json = new RandomJson(random);

  private void assertReadAsTheJdkReads(List<String> numbers, List<String> types) throws Exception {
    Path input =
        files.input(
            numbers.stream()
                .map(number -> json("{'v':" + number + ",'q':'" + number + "'}\n"))
                .collect(joining()));
    for (String type : types) {
      List<Tuple> rows = DirectLoad.of(input, "v:" + type + ",q:" + type, SKIP).tuples();
      assertEquals(numbers.size(), rows.size());
      for (int i = 0; i < rows.size(); i++) {
        Object expected = Contract.scalar(type, numbers.get(i));
        assertEquals(
            type + " of " + numbers.get(i),
            Arrays.asList(expected, expected),
            rows.get(i).getAll());
      }
    }
  }

  @Test
  public void numbersOfEveryTypeEqualTheJdks() throws Exception {
    assertReadAsTheJdkReads(
        Stream.generate(json::number).limit(20_000).collect(toList()), Contract.NUMBER_TYPES);
  }

  @Test
  public void numbersHalfwayBetweenTwoFloatsOrDoublesRoundAsTheJdkRoundsThem() throws Exception {
    List<String> numbers = new ArrayList<>();
    for (int i = 0; i < 2000; i++) {
      double low = Math.scalb(1 + random.nextDouble(), random.nextInt(120) - 60);
      BigDecimal half =
          i % 2 == 0
              ? new BigDecimal(low).add(new BigDecimal(Math.ulp(low) / 2))
              : new BigDecimal((float) low + Math.ulp((float) low) / 2.0);
      numbers.add(half.toString());
      numbers.add(half.add(half.ulp().movePointLeft(3)).toPlainString());
      numbers.add(half.round(new MathContext(7 + random.nextInt(14))).toString());
      numbers.add(half.round(new MathContext(16 + random.nextInt(5))).toPlainString());
    }
    assertReadAsTheJdkReads(numbers, Arrays.asList("float", "double"));
  }

  @Test
  public void writtenNumbersParseBackInTheJdk() throws Exception {
    List<Tuple> rows = new ArrayList<>();
    for (int i = 0; i < 40_000; i++) {
      double decimal = (random.nextLong() >> random.nextInt(64)) / Math.pow(10, random.nextInt(12));
      double value =
          i % 3 == 0
              ? Double.longBitsToDouble(random.nextLong())
              : i % 3 == 1 ? decimal : Math.nextUp(decimal);
      rows.add(Values.tuple(value, (float) value, random.nextLong() >> random.nextInt(64)));
    }
    List<String> lines =
        Workspace.linesIn(
            new DirectStore(files.path("out"), "")
                .store("d:double,f:float,l:long", rows.toArray(new Tuple[0])));
    for (int i = 0; i < rows.size(); i++) {
      Map<?, ?> record = (Map<?, ?>) Oracle.parse(lines.get(i));
      assertEquals(
          lines.get(i),
          rows.get(i).getAll(),
          Arrays.<Object>asList(
              Double.valueOf(record.get("d").toString()),
              Float.valueOf(record.get("f").toString()),
              Long.valueOf(record.get("l").toString())));
    }
  }

  @Test
  public void dateTimesEqualTheJdks() throws Exception {
    List<OffsetDateTime> times = new ArrayList<>();
    for (int i = 0; i < 10_000; i++) {
      LocalDate day = LocalDate.of(0, 1, 1).plusDays(random.nextInt(3_652_425));
      times.add(
          day.atStartOfDay()
              .plusSeconds(random.nextInt(86_400))
              .plusNanos(random.nextInt(1_000_000_000) >> random.nextInt(32))
              .atOffset(ZoneOffset.ofTotalSeconds((random.nextInt(2161) - 1080) * 60)));
    }
    List<Tuple> rows =
        DirectLoad.of(
                files.input(
                    times.stream().map(time -> json("{'t':'" + time + "'}\n")).collect(joining())),
                "t:datetime",
                "")
            .tuples();
    for (int i = 0; i < times.size(); i++) {
      OffsetDateTime time = times.get(i);
      assertEquals(
          new DateTime(
              time.toInstant().toEpochMilli(),
              DateTimeZone.forOffsetMillis(time.getOffset().getTotalSeconds() * 1000)),
          rows.get(i).get(0));
    }
  }

  @Test
  public void stringsEqualJacksons() throws Exception {
    String text =
        Stream.generate(() -> "{\"s\":" + json.quote(json.text()) + "}\n")
            .limit(20_000)
            .collect(joining());
    List<Object> records = Oracle.parseAll(text);
    List<Tuple> rows = DirectLoad.of(files.input(text), "s:chararray", "").tuples();
    for (int i = 0; i < records.size(); i++) {
      assertEquals(((Map<?, ?>) records.get(i)).get("s"), rows.get(i).get(0));
    }
  }

  @Test
  public void wholeRecordsEqualJacksons() throws Exception {
    for (boolean indented : new boolean[] {false, true}) {
      List<String> records =
          IntStream.range(0, 3000).mapToObj(i -> json.record(i / 100, indented)).collect(toList());
      List<Tuple> rows =
          DirectLoad.of(files.input(String.join("\n", records)), "", "-asMap").tuples();
      FromJson function = new FromJson();
      for (int i = 0; i < records.size(); i++) {
        String expected = show(Contract.untyped(Oracle.parse(records.get(i))));
        assertEquals(expected, show(rows.get(i).get(0)));
        assertEquals(expected, show(function.exec(Values.tuple(records.get(i)))));
      }
    }
  }
}
