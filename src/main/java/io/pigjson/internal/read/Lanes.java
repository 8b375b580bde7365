package io.pigjson.internal.read;

import io.pigjson.internal.block.Layout;
import io.pigjson.internal.column.Batch;
import io.pigjson.internal.decode.UnmatchedFields;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Parses the blocks of a part, and hands them over in order. With more than one thread, workers
 * take turns to read a block of JSON Lines and then parse side by side, a fixed number ahead.
 */
final class Lanes implements AutoCloseable {
  private final int threads;
  private final BufferAllocator allocator;
  private final UnmatchedFields unmatched;
  private final List<Lane> lanes = new ArrayList<>();

  /** The lanes that workers have, in the order of their blocks; null stands for the end. */
  private final Queue<Future<@Nullable Lane>> ahead = new ArrayDeque<>();

  private CompletableFuture<Boolean> lastFill = CompletableFuture.completedFuture(true);
  private @Nullable ExecutorService workers;
  private @Nullable Lane current;
  private boolean parallel;
  private boolean unlimited;

  Lanes(int threads, BufferAllocator allocator, UnmatchedFields unmatched) {
    this.threads = threads;
    this.allocator = allocator;
    this.unmatched = unmatched;
  }

  /** Makes one batch of each block. */
  void liftBatchLimits() {
    unlimited = true;
  }

  /** Starts on a part, once {@link #next} has come to the end of the one before. */
  void start(PartReader reader) {
    parallel =
        threads > 1
            && reader.blocks.head().layout() == Layout.LINES
            && !reader.blocks.head().isComplete();
    current = null;
    lastFill = CompletableFuture.completedFuture(true);
    for (int i = 0; i < (parallel ? 2 * threads : 1); i++) {
      if (i < lanes.size()) {
        lanes.set(i, Lane.of(reader, lanes.get(i), unmatched));
      } else {
        lanes.add(Lane.of(reader, null, unmatched));
      }
      if (unlimited) {
        lanes.get(i).builder().liftLimits();
      }
      if (parallel) {
        submit(lanes.get(i), reader);
      }
    }
  }

  /** The lane that has parsed the part's next records, or null at its end. */
  @Nullable Lane next(PartReader reader) throws IOException {
    Lane lane = current;
    if (lane != null && !lane.block().isExhausted()) {
      lane.parse(reader, allocator);
      return lane;
    } else if (lane != null) {
      reader.lineBreaks += lane.block().lineBreaksWalked();
    }
    if (!parallel) {
      lane = lanes.get(0);
      current = lane.fill(reader) ? lane : null;
      if (current != null) {
        lane.parse(reader, allocator);
      }
      return current;
    }
    if (lane != null) {
      submit(lane, reader);
    }
    current = null;
    while (current == null && !ahead.isEmpty()) {
      current = await(ahead.remove());
    }
    return current;
  }

  private void submit(Lane lane, PartReader reader) {
    if (workers == null) {
      workers = Executors.newFixedThreadPool(threads, Lanes::daemon);
    }
    CompletableFuture<Boolean> previous = lastFill;
    CompletableFuture<Boolean> filled = new CompletableFuture<>();
    lastFill = filled;
    ahead.add(
        workers.submit(
            () -> {
              boolean more = false;
              try {
                more = previous.get() && lane.fill(reader);
              } finally {
                filled.complete(more);
              }
              if (!more) {
                return null;
              }
              lane.parse(reader, allocator);
              return lane;
            }));
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "pig-arrow-json parser");
    thread.setDaemon(true);
    return thread;
  }

  private static @Nullable Lane await(Future<@Nullable Lane> work) throws IOException {
    try {
      return work.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while reading JSON");
    } catch (ExecutionException e) {
      return ExceptionUtils.<Lane>rethrow(e.getCause());
    }
  }

  /** Stops the workers, and frees the batches that nobody took. */
  @Override
  public void close() {
    if (workers != null) {
      workers.shutdownNow();
      try {
        // A worker that is still waiting after this is blocked on a stream, and holds no batch.
        workers.awaitTermination(5, TimeUnit.SECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
    for (Lane lane : lanes) {
      Batch batch = lane.takeBatch();
      if (batch != null) {
        batch.close();
      }
    }
    lanes.clear();
  }
}
