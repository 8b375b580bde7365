package io.pigjson.internal.block;

import io.pigjson.internal.options.Option;
import io.pigjson.internal.options.Options;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.MalformedJsonException;
import java.util.List;

/**
 * Walks the JSON around an array of records, one member or element at a time, so that it can stop
 * at the end of any block and an envelope of any size needs no memory. A step changes the state
 * only once it has read all that it needs.
 */
final class Envelope {
  private final List<String> pointer;
  private final String wanted;

  // The open containers: whether each is an object, and how many of its items are behind us.
  private final boolean[] isObject = new boolean[JsonCursor.MAX_DEPTH];
  private final long[] items = new long[JsonCursor.MAX_DEPTH];
  private int depth;

  /** How many of the open containers, from the outermost, the pointer leads through. */
  private int matched;

  private boolean found;

  Envelope(Options options) {
    pointer = options.recordsPointer();
    wanted =
        pointer.isEmpty()
            ? "an array of records (see -layout)"
            : "an array of records at " + options.get(Option.RECORDS) + " (see -records)";
  }

  /** Moves the block's position towards the next record. Returns the record's start, or -1. */
  int nextRecord(Block block) {
    JsonCursor json = block.json;
    while (true) {
      if (depth == 0) {
        block.position = RecordWalker.skipGap(json, block.position);
        if (block.position == block.end || !enter(block, block.position, true)) {
          return -1;
        }
        continue;
      }
      int item = nextItem(json, block.position);
      if (item < 0) {
        leave(block, ~item);
      } else if (matched > pointer.size()) {
        return item;
      } else {
        int value = isObject[depth - 1] ? json.skipKey(item) : item;
        boolean onPath = matched == depth && pointer.get(depth - 1).equals(step(json, item));
        if (!enter(block, value, onPath)) {
          return -1;
        }
      }
    }
  }

  /** The record that {@link #nextRecord} found has been read. */
  void passRecord() {
    items[depth - 1]++;
  }

  private int nextItem(JsonCursor json, int at) {
    if (items[depth - 1] == 0) {
      return isObject[depth - 1] ? json.firstMember(at) : json.firstElement(at);
    }
    return isObject[depth - 1] ? json.nextMember(at) : json.nextElement(at);
  }

  private String step(JsonCursor json, int item) {
    return isObject[depth - 1] ? json.string(json.keyStart(item)) : Long.toString(items[depth - 1]);
  }

  /** Opens a container or passes a scalar. Returns false if the value may go on past the block. */
  private boolean enter(Block block, int at, boolean onPath) {
    JsonCursor json = block.json;
    byte first = json.byteAt(at);
    boolean container = first == '{' || first == '[';
    int next = container ? at : json.skipValue(at, depth);
    if (!container && next > block.end - 2 && !block.last) {
      return false;
    }
    boolean isTarget = onPath && depth == pointer.size();
    if ((isTarget && first != '[' && first != 'n') || (depth == 0 && !container)) {
      throw new MalformedJsonException(at, wanted);
    } else if (container) {
      json.checkDepth(at, depth);
    }
    found = isTarget || (found && depth > 0);
    if (depth > 0) {
      items[depth - 1]++;
    }
    if (container) {
      isObject[depth] = first == '{';
      items[depth++] = 0;
      matched += onPath ? 1 : 0;
    }
    block.position = next;
    return true;
  }

  private void leave(Block block, int end) {
    if (depth == 1 && !found) {
      throw new MalformedJsonException(end - 1, wanted);
    }
    matched = Math.min(matched, --depth);
    block.position = end;
  }
}
