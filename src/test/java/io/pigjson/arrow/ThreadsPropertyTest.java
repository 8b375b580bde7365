package io.pigjson.arrow;

import static io.pigjson.testing.Messages.assertMentions;
import static io.pigjson.testing.Workspace.json;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.apache.commons.lang3.StringUtils.repeat;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import io.pigjson.testing.Batches;
import io.pigjson.testing.Compression;
import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.junit.Rule;
import org.junit.Test;

/** Any number of threads gives the same rows, counts and first error. */
public class ThreadsPropertyTest {
  private static final int RECORDS = 30_000;
  private static final int[] THREADS = {1, 2, 3, 8};

  @Rule public final Workspace files = new Workspace();

  /** More than a head of lines, as smaller files are read by one thread. */
  private static String text(IntFunction<String> value) {
    return IntStream.range(0, RECORDS)
        .mapToObj(i -> json("{'n':" + value.apply(i) + ",'s':'" + repeat("é", i % 40) + "'}\n"))
        .collect(joining());
  }

  private static void addNumbers(JsonArrowReader reader, List<Object> numbers) throws IOException {
    while (reader.loadNextBatch()) {
      Batches.rows(reader.getVectorSchemaRoot()).forEach(row -> numbers.add(row.get("n")));
    }
  }

  private static List<Integer> upTo(int end) {
    return IntStream.range(0, end).boxed().collect(toList());
  }

  @Test
  public void rowsStayInOrderAcrossFiles() throws Exception {
    files.write("in/1.json", text(i -> "" + i));
    files.lines("in/2.json", "[{'n':" + RECORDS + "}]");
    files.write("in/3.json.gz", Compression.compress("gz", text(i -> "" + (RECORDS + 1 + i))));
    for (int threads : THREADS) {
      List<Object> numbers = new ArrayList<>();
      try (JsonArrowReader reader =
          JsonArrowReader.open(
              files.path("in"),
              "-schema n:int -blockSize " + 9001 * threads + " -threads " + threads)) {
        addNumbers(reader, numbers);
      }
      assertEquals(upTo(2 * RECORDS + 1), numbers);
    }
  }

  @Test
  public void theFirstErrorFollowsTheRowsBeforeIt() throws Exception {
    Path input = files.input(text(i -> i >= 20_000 && i % 100 == 0 ? "x" : "" + i));
    for (int threads : THREADS) {
      List<Object> numbers = new ArrayList<>();
      try (BufferAllocator allocator = new RootAllocator();
          JsonArrowReader reader =
              JsonArrowReader.builder()
                  .options("-schema n:int")
                  .allocator(allocator)
                  .threads(threads)
                  .blockSize(5000)
                  .open(input)) {
        assertMentions(
            assertThrows(IOException.class, () -> addNumbers(reader, numbers)).getMessage(),
            "line 20001:");
      }
      assertEquals(upTo(20_000), numbers);
    }
  }

  @Test
  public void skippingCountsAndRejectsAlike() throws Exception {
    Path input = files.input(text(i -> i % 100 == 0 ? "x" : i % 100 == 1 ? "0.5" : "" + i));
    List<Integer> expected =
        upTo(RECORDS).stream()
            .filter(i -> i % 100 != 0)
            .map(i -> i % 100 == 1 ? null : i)
            .collect(toList());
    Set<List<String>> rejects = new HashSet<>();
    for (int threads : THREADS) {
      List<Object> numbers = new ArrayList<>();
      Path directory = files.fresh("rejects");
      try (JsonArrowReader reader =
          JsonArrowReader.open(
              input,
              "-schema n:int -onError skip -blockSize 5000 -rejects "
                  + directory
                  + " -threads "
                  + threads)) {
        addNumbers(reader, numbers);
        assertEquals(RECORDS / 100, reader.getRecordsDropped());
        assertEquals(RECORDS / 100, reader.getValuesNulled());
      }
      assertEquals(expected, numbers);
      rejects.add(Workspace.linesIn(directory));
    }
    assertEquals(1, rejects.size());
  }

  @Test
  public void closingEarlyFreesTheBatchesThatWereReadAhead() throws Exception {
    Path input = files.input(text(i -> "" + i));
    try (BufferAllocator allocator = new RootAllocator()) {
      for (int round = 0; round < 20; round++) {
        try (JsonArrowReader reader =
            JsonArrowReader.builder()
                .options("-schema n:int")
                .allocator(allocator)
                .threads(4)
                .blockSize(50_000)
                .open(input)) {
          assertTrue(reader.loadNextBatch());
        }
        assertEquals(0, allocator.getAllocatedMemory());
      }
    }
  }
}
