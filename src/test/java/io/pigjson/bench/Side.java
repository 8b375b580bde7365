package io.pigjson.bench;

/** One of the two ways in which a case does its work. */
final class Side {
  /** Does the work once, and passes on the rows that come of it. */
  interface Work {
    void run(Rows rows) throws Exception;
  }

  final String name;

  /** The size of the JSON that the work reads or writes, uncompressed. */
  final long bytes;

  final Work work;

  Side(String name, long bytes, Work work) {
    this.name = name;
    this.bytes = bytes;
    this.work = work;
  }

  Side named(String newName) {
    return new Side(newName, bytes, work);
  }
}
