package io.pigjson.internal.cli;

import io.pigjson.internal.cli.input.Rows;
import java.time.Duration;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error, if that is a terminal and the work takes over a second. */
final class Progress implements AutoCloseable {
  /** Set by the launcher: Java cannot tell whether standard error alone is a terminal. */
  private static final String ON_TERMINAL = "pigjson.terminal";

  private static final long DELAY_NANOS = 1_000_000_000;
  private static final long MEGABYTE = 1_000_000;

  private final boolean wanted;
  private final long began = System.nanoTime();
  private final long size;
  private long rowCount;
  private @Nullable ProgressBar bar;

  /** Starts on an input of {@code size} bytes. Below 0 it counts rows, towards no end. */
  Progress(long size, boolean wanted) {
    this.size = size;
    this.wanted = wanted && Boolean.getBoolean(ON_TERMINAL);
  }

  /** Takes in the current batch. */
  void update(Rows rows) {
    rowCount += rows.count();
    long done = size < 0 ? rowCount : rows.bytesRead();
    if (bar != null) {
      bar.stepTo(done);
    } else if (wanted && System.nanoTime() - began > DELAY_NANOS) {
      bar =
          new ProgressBarBuilder()
              .setInitialMax(size)
              .setUnit(size < 0 ? " rows" : " MB", size < 0 ? 1 : MEGABYTE)
              .startsFrom(done, Duration.ofNanos(System.nanoTime() - began))
              .setStyle(ProgressBarStyle.ASCII)
              .setConsumer(new ConsoleProgressBarConsumer(System.err, 79))
              .setUpdateIntervalMillis(200)
              .clearDisplayOnFinish()
              .build();
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
  }
}
