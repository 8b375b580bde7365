package io.pigjson.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pigjson.testing.RandomJson;
import java.util.Arrays;
import java.util.Random;
import org.junit.Test;

/** Keeps the fuzzer's checks working between its runs. */
public class ParserFuzzerTest {
  @Test
  public void seededRecordsAndTheirStartsPassEveryCheck() throws Exception {
    Random random = new Random(1);
    RandomJson json = new RandomJson(random);
    for (int i = 0; i < 1200; i++) {
      byte[] input = ("--" + json.record(i, random.nextBoolean()) + "\n").getBytes(UTF_8);
      input[0] = (byte) (i % ParserFuzzer.CHECKS);
      input[1] = (byte) random.nextInt();
      ParserFuzzer.fuzzerTestOneInput(input);
      ParserFuzzer.fuzzerTestOneInput(Arrays.copyOf(input, random.nextInt(input.length)));
    }
  }
}
