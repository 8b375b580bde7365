package io.pigjson.internal.read;

import io.pigjson.internal.column.Batch;
import io.pigjson.internal.column.Target;
import io.pigjson.internal.decode.RecordSchema;
import io.pigjson.internal.decode.UnmatchedFields;
import io.pigjson.internal.input.Part;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.Printable;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.arrow.memory.BufferAllocator;
import org.jspecify.annotations.Nullable;

/**
 * Turns the parts of an input into Arrow batches, in order. The rows before a failure are delivered
 * first. It closes itself at the end of the input and on a failure.
 */
public final class BatchReader implements Closeable {
  private final ReadPlan plan;
  private final Iterator<Part> parts;
  private final int blockSize;
  private final ReadListener listener;
  private final ErrorPolicy errors;
  private final UnmatchedFields unmatched = new UnmatchedFields();
  private final Lanes lanes;
  private @Nullable PartReader reader;
  private @Nullable IOException failure;
  private boolean closed;
  private long bytesOfEndedParts;
  private long bytesOfThisPart;

  public BatchReader(
      ReadPlan plan,
      List<Part> parts,
      int threads,
      BufferAllocator allocator,
      ReadListener listener) {
    this.plan = plan;
    this.parts = parts.iterator();
    this.listener = listener;
    blockSize = plan.options().blockSize(defaultBlockSize(plan.schema()));
    errors = new ErrorPolicy(plan.options(), plan.isSampled());
    lanes = new Lanes(threads, allocator, unmatched);
  }

  /**
   * A batch that becomes tuples should stay in the processor's cache; yet each column has a cost
   * per batch. A caller who keeps batches wants fewer of them.
   */
  private static int defaultBlockSize(RecordSchema schema) {
    long forColumns = (long) schema.output().size() << 13;
    return schema.target() == Target.ARROW
        ? 1 << 20
        : (int) Math.max(256 << 10, Math.min(forColumns, 1 << 20));
  }

  /** The next batch, which has at least one row and is the caller's to close; null at the end. */
  public @Nullable Batch next() throws IOException {
    try {
      Batch batch = null;
      while (batch == null && failure == null && !closed) {
        batch = advance();
      }
      if (batch == null && failure != null) {
        throw failure;
      }
      return batch;
    } catch (IOException | RuntimeException | Error e) {
      failure = e instanceof IOException ? (IOException) e : new IOException(e);
      try {
        close();
      } catch (IOException also) {
        e.addSuppressed(also);
      }
      throw e;
    }
  }

  /** The one batch of an input that fits in one block, however many cells it has; null if empty. */
  public @Nullable Batch only() throws IOException {
    lanes.liftBatchLimits();
    Batch batch = next();
    try (Batch second = next()) {
      if (second != null) {
        throw new IllegalStateException("The input is more than one block");
      }
      return batch;
    } catch (IOException | RuntimeException e) {
      if (batch != null) {
        batch.close();
      }
      throw e;
    }
  }

  private @Nullable Batch advance() throws IOException {
    PartReader part = reader;
    if (part == null && !parts.hasNext()) {
      close();
      return null;
    } else if (part == null) {
      part = new PartReader(plan, parts.next(), blockSize, listener);
      reader = part;
      lanes.start(part);
    }
    Lane lane = lanes.next(part);
    if (lane == null) {
      endPart(part, true);
      return null;
    }
    failure = errors.account(lane.builder(), part);
    bytesOfThisPart = Math.min(lane.block().walkedTo() - part.part.start(), part.part.length());
    return lane.takeBatch();
  }

  private void endPart(PartReader part, boolean complete) throws IOException {
    reader = null;
    boolean isStream = part.part.length() == Long.MAX_VALUE;
    bytesOfEndedParts += complete && !isStream ? part.part.length() : bytesOfThisPart;
    bytesOfThisPart = 0;
    part.close();
    listener.partEnded(part.part, complete);
  }

  /** The options that apply to the file of the last batch. */
  public Options options() {
    return reader == null ? plan.options(Options.NONE) : reader.options;
  }

  public Counts counts() {
    return errors.counts();
  }

  /** Progress in stored bytes. A compressed file reaches its length early. */
  public long bytesRead() {
    return bytesOfEndedParts + Math.max(bytesOfThisPart, 0);
  }

  /** What a user should know of a read that has come to its end. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (plan.schema().origin() != RecordSchema.Origin.INFERRED) {
      for (String path : unmatched.paths()) {
        warnings.add(
            "Field "
                + Printable.escape(path)
                + " matched no key, and is null in every row (see -key).");
      }
    }
    Counts counts = counts();
    if (errors.firstSkipped() != null) {
      warnings.add(
          "-onError skip dropped "
              + counts.recordsDropped()
              + " record(s) and nulled "
              + counts.valuesNulled()
              + " value(s). The first: "
              + errors.firstSkipped());
    }
    return warnings;
  }

  @Override
  public void close() throws IOException {
    closed = true;
    lanes.close();
    if (reader != null) {
      endPart(reader, false);
    }
  }
}
