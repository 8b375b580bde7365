package io.pigjson.internal.hadoop;

import java.io.Closeable;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.io.IOUtils;

/**
 * Closes the files of readers that Pig has dropped, as it does after a LIMIT. It needs no thread:
 * each new reader clears up after those that the garbage collector has found.
 */
final class AbandonedReaders {
  private static final ReferenceQueue<Object> ABANDONED = new ReferenceQueue<>();
  private static final Set<Entry> OPEN = ConcurrentHashMap.newKeySet();

  private AbandonedReaders() {}

  /** Closes {@code resource} some time after nothing refers to {@code owner} any more. */
  static Entry watch(Object owner, Closeable resource) {
    for (Reference<?> found = ABANDONED.poll(); found != null; found = ABANDONED.poll()) {
      ((Entry) found).forget();
      IOUtils.closeStream(((Entry) found).resource);
    }
    Entry entry = new Entry(owner, resource);
    OPEN.add(entry);
    return entry;
  }

  static final class Entry extends PhantomReference<Object> {
    private final Closeable resource;

    private Entry(Object owner, Closeable resource) {
      super(owner, ABANDONED);
      this.resource = resource;
    }

    /** The owner has closed the resource itself. */
    void forget() {
      OPEN.remove(this);
      clear();
    }
  }
}
