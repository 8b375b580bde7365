package io.pigjson;

import static io.pigjson.testing.Messages.assertMentions;
import static io.pigjson.testing.Workspace.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.Assert.assertEquals;
import static org.junit.Assume.assumeTrue;

import io.pigjson.testing.Compression;
import io.pigjson.testing.DirectLoad;
import io.pigjson.testing.DirectStore;
import io.pigjson.testing.Values;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;

/** Compressed files give all their rows, or are refused. */
@RunWith(Parameterized.class)
public class CompressedInputTest {
  private static final String FIRST = json("{'n':1}\n{'n':2}\n");
  private static final String SECOND = json("{'n':3}\n");

  @Rule public final Workspace files = new Workspace();

  @Parameter public String suffix;

  @Parameters(name = "{0}")
  public static List<String> suffixes() {
    return Arrays.asList("gz", "bz2", "snappy", "deflate");
  }

  private DirectLoad load(byte[] bytes, String schema) throws IOException {
    return DirectLoad.of(
        files.write(files.fresh("in." + suffix).toString(), bytes), schema, "-onError skip");
  }

  @Test
  public void everyStreamOfAFileIsRead() throws Exception {
    assertEquals("(1L) (2L) (3L)", load(Compression.compress(suffix, FIRST, SECOND), "").rows());
    assertEquals("", load(Compression.compress(suffix, ""), "n:int").rows());
  }

  @Test
  public void anEmptyStreamDoesNotHideTheStreamsAfterIt() throws Exception {
    assertEquals(
        "(1) (2) (3)", load(Compression.compress(suffix, FIRST, "", SECOND), "n:int").rows());
  }

  @Test
  public void aFileThatIsCutAnywhereInAStreamIsRefusedEvenUnderSkip() throws Exception {
    byte[] whole = Compression.compress(suffix, FIRST, SECOND);
    int betweenStreams = Compression.compress(suffix, FIRST).length;
    for (int length = 1; length < whole.length; length++) {
      if (length != betweenStreams) {
        load(Arrays.copyOf(whole, length), "n:int").assertRefused("in." + suffix);
      }
    }
  }

  @Test
  public void aLargeFileThatIsCutPastItsHeadIsRefusedAtAnySplitSize() throws Exception {
    byte[] whole =
        Compression.compress(
            suffix,
            IntStream.range(0, 30_000)
                .mapToObj(i -> json("{'n':" + i + ",'s':'the same text in each line'}\n"))
                .collect(joining()));
    byte[] cut = Arrays.copyOf(whole, whole.length * 19 / 20);
    load(cut, "n:int").assertRefused("in." + suffix);
    load(cut, "n:int").splitSize(cut.length / 2).assertRefused("in." + suffix);
  }

  @Test
  public void plainTextUnderTheSuffixIsRefused() throws Exception {
    load(FIRST.getBytes(UTF_8), "n:int").assertRefused("in." + suffix);
  }

  @Test
  public void withoutTheSuffixItIsRefused() throws Exception {
    DirectLoad.of(files.input(Compression.compress(suffix, FIRST)), "n:int", "")
        .assertRefused("input.json");
  }

  @Test
  public void aStoreCompressesByItsSuffixOrByAProperty() throws Exception {
    String codec = Compression.codec(suffix).getClass().getName();
    DirectStore[] stores = {
      new DirectStore(files.path("out." + suffix), ""),
      new DirectStore(files.path("pig"), "")
          .set("output.compression.enabled", "true")
          .set("output.compression.codec", codec),
      new DirectStore(files.path("hadoop"), "")
          .set("mapreduce.output.fileoutputformat.compress", "true")
          .set("mapreduce.output.fileoutputformat.compress.codec", codec)
    };
    for (DirectStore store : stores) {
      Path out = store.store("n:int", Values.tuple(3));
      try (InputStream in =
          Compression.codec(suffix)
              .createInputStream(Files.newInputStream(out.resolve("part-m-00000." + suffix)))) {
        assertEquals(SECOND, IOUtils.toString(in, UTF_8));
      }
      assertEquals("(3)", DirectLoad.of(out).rows());
    }
  }

  @Test
  public void aChangedByteGivesTheSameRowsOrARefusal() throws Exception {
    assumeTrue("Hadoop's Snappy format has no checksum", !suffix.equals("snappy"));
    byte[] whole = Compression.compress(suffix, FIRST, SECOND, FIRST);
    List<String> wrong = new ArrayList<>();
    for (int at = 0; at < whole.length; at++) {
      byte[] changed = whole.clone();
      changed[at] ^= 0x10;
      try {
        String rows = load(changed, "n:int").rows();
        if (!rows.equals("(1) (2) (3) (1) (2)")) {
          wrong.add("byte " + at + ": " + rows);
        }
      } catch (IOException refusal) {
        assertMentions(refusal.getMessage(), "in." + suffix);
      } catch (RuntimeException crash) {
        wrong.add("byte " + at + ": " + crash.getClass().getSimpleName());
      }
    }
    assertEquals(Collections.emptyList(), wrong);
  }
}
