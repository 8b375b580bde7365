package io.pigjson.internal.decode;

import io.pigjson.internal.block.Block;
import io.pigjson.internal.block.RecordSink;
import io.pigjson.internal.column.Column;
import io.pigjson.internal.decode.Findings.Finding;
import io.pigjson.internal.decode.Problem.Effect;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.MalformedJsonException;
import io.pigjson.internal.text.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Gathers records into columns, and their problems into a list. It pauses when the batch is full,
 * and at a problem that stops the job, so that the rows before it can still be handed on.
 */
public final class BatchBuilder implements RecordSink {
  /** Sparse records under a wide schema make far more cells than they have bytes. */
  private static final int MAX_CELLS = 1 << 20;

  private static final int MAX_PROBLEMS = 4096;

  private final RecordDecoder decoder;
  private final List<Finding> pending;
  private final List<Column> columns = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private final boolean skips;
  private int maxRows;
  private int maxProblems = MAX_PROBLEMS;
  private int rows;
  private int surrogates;

  public BatchBuilder(RecordSchema schema, Options options, UnmatchedFields unmatched) {
    decoder = new RecordDecoder(schema, options, unmatched);
    pending = decoder.findings.pending;
    skips = options.skipsErrors();
    maxRows = Math.max(16, MAX_CELLS / (schema.output().size() + 1));
    for (int i = 0; i < schema.wanted().length; i++) {
      columns.add(decoder.row.child(i));
    }
  }

  /** Sets the text of each field that is the same for a whole file, by the field's index. */
  public void setConstants(IntFunction<@Nullable String> values) {
    decoder.setConstants(values);
  }

  /** Never pauses for the size of a batch. */
  public void liftLimits() {
    maxRows = Integer.MAX_VALUE;
    maxProblems = Integer.MAX_VALUE;
  }

  /** Starts a new batch. */
  public void clear(Block block) {
    rows = 0;
    surrogates = 0;
    problems.clear();
    discard(block);
  }

  @Override
  public int read(JsonCursor json, int at) {
    return decoder.decode(json, at);
  }

  @Override
  public boolean keep(Block block, int from, int to) {
    if (!pending.isEmpty() && !settleFindings(block, from, to)) {
      return false;
    }
    rows = decoder.row.rows();
    surrogates = block.json().surrogatesReplaced();
    return rows < maxRows && problems.size() < maxProblems;
  }

  /** Turns findings into problems. Returns false if one of them stops the job. */
  private boolean settleFindings(Block block, int from, int to) {
    Finding worst = pending.get(0);
    for (Finding finding : pending) {
      worst = effectOf(finding).compareTo(effectOf(worst)) > 0 ? finding : worst;
    }
    if (skips && effectOf(worst) == Effect.NULLS_VALUE) {
      pending.forEach(finding -> problems.add(toProblem(finding, block, from, to)));
      pending.clear();
      return true;
    }
    problems.add(toProblem(worst, block, from, to));
    discard(block);
    return skips && effectOf(worst) != Effect.FAILS_FILE;
  }

  @SuppressWarnings("ReferenceEquality")
  private static Effect effectOf(Finding finding) {
    return finding.place == Place.ROOT ? Effect.DROPS_RECORD : finding.effect;
  }

  private static Problem toProblem(Finding finding, Block block, int from, int to) {
    String directory = finding.directoryValue;
    return new Problem(
        effectOf(finding),
        finding.place.toString(),
        directory == null
            ? Problem.excerpt(block.json(), finding.from, finding.to)
            : Printable.excerpt(directory) + " in the directory's name",
        finding.wanted,
        block,
        directory == null ? finding.from : from,
        from,
        to);
  }

  @Override
  public void discard(Block block) {
    decoder.row.truncate(rows);
    pending.clear();
    block.json().resetLevels();
    block.json().setSurrogatesReplaced(surrogates);
  }

  @Override
  public boolean reject(
      Block block, MalformedJsonException fault, int from, int to, boolean fatal) {
    Problem problem = Problem.malformed(block, fault, from, to, fatal);
    problems.add(problem);
    return skips && problem.effect() != Effect.FAILS_FILE && problems.size() < maxProblems;
  }

  public int rows() {
    return rows;
  }

  /** The struct of the wanted fields. */
  public Column row() {
    return decoder.row;
  }

  /** The wanted fields' columns, the same objects for every batch. */
  public List<Column> columns() {
    return columns;
  }

  /** The problems of this batch, in order. */
  public List<Problem> problems() {
    return problems;
  }

  /** How many lone surrogate escapes became U+FFFD in this batch. */
  public int surrogatesReplaced() {
    return surrogates;
  }
}
