package io.pigjson.internal.read;

import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;

/** The allocator of every read that was not given one. It holds no memory of its own. */
public final class Allocators {
  private static final BufferAllocator ROOT = new RootAllocator();

  private Allocators() {}

  public static BufferAllocator root() {
    return ROOT;
  }
}
