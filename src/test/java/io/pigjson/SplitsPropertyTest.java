package io.pigjson;

import static io.pigjson.testing.Values.show;
import static io.pigjson.testing.Workspace.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.nCopies;
import static java.util.stream.Collectors.joining;
import static org.apache.commons.lang3.StringUtils.repeat;
import static org.junit.Assert.assertEquals;

import io.pigjson.testing.Compression;
import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.Values;
import io.pigjson.testing.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;

/** Each record comes exactly once, wherever splits and blocks end. */
public class SplitsPropertyTest {
  private static final String SCHEMA = "n:int,s:chararray";
  private static final String[] TEXTS = {"é日本😀", "", "}{", repeat("😀", 12), "x"};

  @Rule public final Workspace files = new Workspace();

  private static String records(String format) {
    return IntStream.range(0, TEXTS.length)
        .mapToObj(i -> json(String.format(format, i, TEXTS[i])))
        .collect(joining());
  }

  private void assertReadAtEverySize(String text, String options) throws Exception {
    Path input = files.input(text);
    String expected =
        IntStream.range(0, TEXTS.length)
            .mapToObj(i -> show(Values.tuple(i, TEXTS[i])))
            .collect(joining(" "));
    for (int size = 1; size <= Files.size(input) + 1; size++) {
      assertEquals(
          "Split size " + size,
          expected,
          DirectLoad.of(input, SCHEMA, options).splitSize(size).rows());
      assertEquals(
          "Block size " + size,
          expected,
          DirectLoad.of(input, SCHEMA, options + " -blockSize " + size).splitSize(97).rows());
    }
  }

  @Test
  public void linesThatEndInLf() throws Exception {
    assertReadAtEverySize(records("{'n':%d,'s':'%s'}\n"), "");
  }

  @Test
  public void linesThatEndInCrLfWithAMarkBlankLinesAndNoLastEnd() throws Exception {
    assertReadAtEverySize("\uFEFF" + records("{'n':%d,'s':'%s'}\r\n\r\n").trim(), "");
  }

  @Test
  public void linesThatEndInCr() throws Exception {
    assertReadAtEverySize(records("{'n':%d,'s':'%s'}\r"), "");
  }

  @Test
  public void rowsThatAreArrays() throws Exception {
    assertReadAtEverySize(records("[%d,'%s']\n"), "");
  }

  @Test
  public void indentedRecordsWithObjectsAtTheStartOfALine() throws Exception {
    assertReadAtEverySize(records("{\n'n':%d,'b':[\n{},\n{}\n],\n's':'%s'\n} \r\n\n"), "");
  }

  @Test
  public void recordsWithNoLineBetweenThem() throws Exception {
    assertReadAtEverySize(records("{'n':%d,'s':'%s'}"), "");
  }

  @Test
  public void aTopLevelArray() throws Exception {
    assertReadAtEverySize("[" + records("\n{'n':%d,'s':'%s'}\n,").replaceFirst(",$", "]"), "");
  }

  @Test
  public void anEnvelope() throws Exception {
    assertReadAtEverySize(
        json(
            "{'x':[-1.5e10,true,'\\ud83d\\ude00'],'r':["
                + records("{'n':%d,'s':'%s'},").replaceFirst(",$", "],'y':-Infinity}")),
        "-records /r");
  }

  private static String large(int count, String format) {
    Random random = new Random(count);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                json(
                    String.format(
                        format,
                        i,
                        repeat("é" + random.nextInt(), i == 1000 ? 25_000 : random.nextInt(6)))))
        .collect(joining());
  }

  private static void assertCountsTo(int count, DirectLoad load) throws Exception {
    AtomicInteger next = new AtomicInteger();
    load.forEach(row -> assertEquals(next.getAndIncrement(), row.getAll().get(0)));
    assertEquals(count, next.get());
  }

  @Test
  public void largeFilesAreSharedOutAmongTheirSplits() throws Exception {
    for (String format : new String[] {"{'n':%d,'s':'%s'}\n", "{\n  'n': %d,\n  's': '%s'\n}\n"}) {
      Path input = files.input(large(30_000, format));
      for (int size : new int[] {65_536, 100_003, 1 << 20}) {
        assertCountsTo(30_000, DirectLoad.of(input, SCHEMA, "").splitSize(size));
      }
      Files.write(input, json("{'n':'x'}\n").getBytes(UTF_8), StandardOpenOption.APPEND);
      DirectLoad.of(input, SCHEMA, "").splitSize(500_000).assertRefused("byte offset");
    }
  }

  @Test
  public void bzip2WithSeveralBlocks() throws Exception {
    for (String format :
        new String[] {
          "{'n':%d,'s':'%s'}\n", "{'n':%d,'s':'%s'}\r\n", "{\n'n':%d,\n's':'%s'\n}\n"
        }) {
      Path input =
          files.write(
              files.fresh("in.bz2").toString(), Compression.compress("bz2", large(5000, format)));
      for (int splits : new int[] {1, 2, 3, 11}) {
        DirectLoad load =
            DirectLoad.of(input, SCHEMA, "").splitSize(Files.size(input) / splits + 1);
        assertEquals(splits, load.splits().size());
        assertCountsTo(5000, load);
      }
    }
  }

  @Test
  public void bzip2WithSeveralStreamsAtEverySplitSize() throws Exception {
    String text = IntStream.range(0, 9).mapToObj(i -> json("{'n':" + i + "}\n")).collect(joining());
    // Streams end after a line, before its LF and inside it, and one is empty.
    byte[] file =
        Compression.compress(
            "bz2",
            text.substring(0, 16),
            text.substring(16, 31),
            "",
            text.substring(31, 43),
            text.substring(43, 45),
            text.substring(45));
    Path input = files.write("in.bz2", file);
    for (int size = 7; size <= file.length; size += size < 70 ? 1 : 9) {
      assertEquals(
          "Split size " + size,
          "(0) (1) (2) (3) (4) (5) (6) (7) (8)",
          DirectLoad.of(input, "n:int", "").splitSize(size).rows());
    }
  }

  @Test
  public void aDamagedBzip2MarkPastTheHeadIsRefusedInAnySplit() throws Exception {
    String head = json("{'n':0}" + String.join("", nCopies(1 << 20, " ")) + "\n");
    int firstMark = Compression.compress("bz2", head).length + "BZh1".length();
    byte[] whole = Compression.compress("bz2", head, json("{'n':1}\n"), json("{'n':2}\n"));
    // Bytes of the end mark of the stream before, and those of the block's start mark.
    for (int offset : new int[] {-14, -13, -12, -11, 0, 1, 2, 3, 4, 5}) {
      byte[] damaged = whole.clone();
      damaged[firstMark + offset] ^= 0x10;
      Path input = files.write(files.fresh("in.bz2").toString(), damaged);
      for (int size : new int[] {firstMark - 5, firstMark + 20}) {
        DirectLoad.of(input, "n:int", "").splitSize(size).assertRefused("in.bz2");
      }
    }
  }
}
