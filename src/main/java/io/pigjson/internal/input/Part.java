package io.pigjson.internal.input;

import io.pigjson.internal.block.BlockReader;
import io.pigjson.internal.block.TextSource;
import io.pigjson.internal.options.Options;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A range of one file, with what its directories say about it. */
public final class Part {
  private final TextSource source;
  private final long start;
  private final long end;
  private final Map<String, @Nullable String> partitions;
  private final Options storedOptions;

  public Part(
      TextSource source,
      long start,
      long end,
      Map<String, @Nullable String> partitions,
      Options storedOptions) {
    this.source = source;
    this.start = start;
    this.end = end;
    this.partitions = partitions;
    this.storedOptions = storedOptions;
  }

  /** All of a source that lies in no directory of interest. */
  public static Part of(TextSource source) {
    return new Part(source, 0, source.length(), Collections.emptyMap(), Options.NONE);
  }

  public Part range(long from, long to) {
    return new Part(source, from, to, partitions, storedOptions);
  }

  public BlockReader open(Options options, int blockSize) throws IOException {
    return BlockReader.open(source, start, end, options, blockSize);
  }

  public TextSource source() {
    return source;
  }

  public long start() {
    return start;
  }

  public long end() {
    return end;
  }

  public long length() {
    return end - start;
  }

  /** The values of the {@code name=value} directories above it, outermost first. */
  public Map<String, @Nullable String> partitions() {
    return partitions;
  }

  /** How to read what JsonStorage wrote here with options; see {@link StoredOptions}. */
  public Options storedOptions() {
    return storedOptions;
  }
}
