package io.pigjson.internal.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.Assert.assertEquals;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import org.junit.Test;

/** The paths for doubles of 16 to 19 digits, beside the JDK and Jackson. */
public class NumberSpellingPropertyTest {
  private static final int CASES = 200_000;

  private final Random random = new Random(20270102);

  private double anyDouble() {
    double power = Math.pow(10, random.nextInt(13) - 4);
    switch (random.nextInt(4)) {
      case 0:
        return power + (random.nextInt(9) - 4) * Math.ulp(power);
      case 1:
        double two = Math.scalb(1.0, random.nextInt(36) - 11);
        return two + (random.nextInt(5) - 2) * Math.ulp(two) / 2;
      case 2:
        MathContext digits = new MathContext(1 + random.nextInt(16));
        return new BigDecimal(random.nextGaussian() * power, digits).doubleValue();
      default:
        return random.nextGaussian() * power;
    }
  }

  @Test
  public void aDoubleIsWrittenInTheFewestDigitsThatReadBack() {
    for (int i = 0; i < CASES; i++) {
      double value = anyDouble();
      JsonOutput out = new JsonOutput();
      out.writeDouble(value);
      String shortest = NumberOutput.toString(value, true);
      assertEquals(shortest, value, Double.parseDouble(out.toString()), 0);
      assertEquals(shortest + " as " + out, shortest.length(), out.size());
    }
  }

  @Test
  public void digitsNearATieAreRoundedAsTheJdkRoundsThem() {
    JsonNumber number = new JsonNumber();
    for (int i = 0; i < CASES; i++) {
      double value = i % 8 == 0 ? Math.scalb(1 + random.nextDouble(), 50 + i % 11) : anyDouble();
      BigDecimal tie = new BigDecimal(value).add(new BigDecimal(Math.ulp(value) / 2));
      String spelled = tie.round(new MathContext(15 + random.nextInt(6))).toPlainString();
      ByteBuilder text = new ByteBuilder();
      text.append(spelled.getBytes(US_ASCII));
      assertEquals(spelled, text.size(), number.scan(text.bytes(), 0));
      assertEquals(
          spelled, Double.parseDouble(spelled), number.toDouble(text.bytes(), 0, text.size()), 0);
    }
  }
}
