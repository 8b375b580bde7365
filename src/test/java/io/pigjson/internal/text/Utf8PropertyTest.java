package io.pigjson.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Random;
import org.junit.Test;

/** The JDK's decoder is the judge of what UTF-8 is, and of what it says. */
public class Utf8PropertyTest {
  /** The first and last byte of each range in the standard's table. */
  private static final int[] EDGES = {
    'a', 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC0, 0xC1, 0xC2, 0xDF, 0xE0, 0xE1, 0xEC, 0xED,
    0xEE, 0xEF, 0xF0, 0xF1, 0xF3, 0xF4, 0xF5, 0xFF
  };

  @Test
  public void aStringIsRefusedAtItsFirstBadCharacter() {
    Random random = new Random(1);
    for (int round = 0; round < 200_000; round++) {
      ByteBuilder content = new ByteBuilder();
      content.append(text(random, random.nextInt(8)).getBytes(UTF_8));
      for (int left = 1 + random.nextInt(4); left > 0; left--) {
        content.appendWord(EDGES[random.nextInt(EDGES.length)], 1);
      }
      content.append(text(random, random.nextInt(3)).getBytes(UTF_8));
      byte[] bytes = content.toByteArray();

      ByteBuffer judged = ByteBuffer.wrap(bytes);
      UTF_8.newDecoder().decode(judged, CharBuffer.allocate(bytes.length), true);
      assertEquals(Arrays.toString(bytes), judged.position(), soundBytes(bytes));
    }
  }

  @Test
  public void soundTextIsDecodedAsItWasWritten() {
    Random random = new Random(2);
    Utf8 utf8 = new Utf8();
    for (int round = 0; round < 5000; round++) {
      char[] ascii = new char[random.nextInt(200)];
      Arrays.fill(ascii, 'x');
      String text = text(random, random.nextInt(4)) + new String(ascii) + text(random, round % 4);
      ByteBuilder bytes = new ByteBuilder();
      bytes.append(text.getBytes(UTF_8));
      int end = bytes.size();
      bytes.append(text(random, 4).getBytes(UTF_8));
      assertEquals(text, utf8.decode(bytes.bytes(), 0, end));
    }
  }

  private static String text(Random random, int length) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) {
      text.appendCodePoint(new int[] {' ', 'é', 'я', '東', 0x1F30D}[random.nextInt(5)]);
    }
    return text.toString();
  }

  /** How many bytes of a string's content the parser takes. */
  private static int soundBytes(byte[] content) {
    ByteBuilder string = new ByteBuilder();
    string.append('"');
    string.append(content);
    string.append('"');
    try {
      return JsonCursor.over(string).skipString(0) - 2;
    } catch (MalformedJsonException e) {
      return e.position() - 1;
    }
  }
}
