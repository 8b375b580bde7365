package io.pigjson.internal.cli.watch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;
import static org.junit.Assert.fail;

import io.pigjson.internal.cli.csv.CsvDialect;
import io.pigjson.internal.input.LocalFile;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.options.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Collections;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Changes within one run. */
public class FollowedFileTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Changes changes = new Changes();
  private final FollowedFile followed =
      new FollowedFile(
          new RowParser(
              Options.NONE,
              null,
              new CsvDialect(null, 0),
              null,
              asList("time", "diff"),
              warning -> fail(warning)),
          changes);

  private long now;

  private Path path() {
    return folder.getRoot().toPath().resolve("in.json");
  }

  private String look() throws IOException {
    followed.update(Part.of(LocalFile.of(path())), now);
    return changes.take().toString().replace('"', '\'');
  }

  private String append(String text) throws IOException {
    Files.write(
        path(),
        text.replace('\'', '"').getBytes(UTF_8),
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
    return look();
  }

  private String rewrite(String text) throws IOException {
    Files.deleteIfExists(path());
    return append(text);
  }

  @Test
  public void aHalfWrittenLineWaitsAndAWholeOneNeedsNoLineBreak() throws IOException {
    assertEquals("{}", append("{'a':"));
    assertEquals("{{'a':1}=1}", append("1}"));
    assertEquals("{}", append("\r\n{'a':{}"));
    assertEquals("{{'a':{}}=1}", append("}\n"));
    assertEquals("{{'a':3}=1}", append("{'a':3}"));
    assertEquals("{{'a':4}=1}", append("{'a':4}\n"));
    assertNull(followed.failure());
  }

  @Test
  public void anEditIsOneRowGoneAndOneCome() throws IOException {
    append("{'a':1}\n{'a':2}\n");
    assertEquals("{{'a':1}=-1, {'a':10}=1}", rewrite("{'a':10}\n{ 'a': 2 }\n"));
  }

  @Test
  public void anAppendReadsOnlyTheEndAndAnAuditFindsAnEditAboveIt() throws IOException {
    String filler = String.join("", Collections.nCopies(20_000, "{'a':0}\n"));
    append("{'a':1}\n" + filler);

    assertEquals("{{'a':3}=1}", rewrite("{'a':2}\n" + filler + "{'a':3}\n"));
    now += Duration.ofSeconds(2).toNanos();
    assertEquals("{{'a':1}=-1, {'a':2}=1}", look());
  }

  @Test
  public void aBadAppendedLineIsReportedWithItsLineNumber() throws IOException {
    append("{'a':1}\n{'a':2}\n");
    assertEquals("{}", append("{oops}\n"));
    assertTrue(followed.failure().getMessage(), followed.failure().getMessage().contains("line 3"));
    assertFalse(followed.mayBeUnfinished());
  }

  @Test
  public void aHalfWrittenArrayKeepsItsOldRowsUntilItIsWhole() throws IOException {
    append("[\n{'a':1}\n]");
    assertEquals("{}", rewrite("[\n{'a':1},\n{'a':2},\n"));
    assertTrue(followed.mayBeUnfinished());
    assertEquals("{{'a':2}=1, {'a':3}=1}", append("{'a':3}]"));
  }
}
