package io.pigjson.internal.block;

import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.MalformedJsonException;
import io.pigjson.internal.text.Words;

/**
 * Tells a file's layout from its head: at a glance if every line looks like an object, else by
 * parsing it and, if the head is damaged, by letting its lines vote.
 */
final class LayoutDetector {
  private final JsonCursor json;
  private final byte[] text;
  private final int end;
  private final boolean complete;

  // What the parse has seen at the top level, and directly inside top-level arrays.
  private int values;
  private int arrays;
  private int objectElements;
  private int otherElements;
  private boolean sawElement;
  private boolean firstElementIsContainer;
  private boolean spansLines;
  private boolean sharesLines;

  private LayoutDetector(ByteBuilder head, boolean complete) {
    this.json = JsonCursor.over(head);
    this.text = head.bytes();
    this.end = head.size();
    this.complete = complete;
  }

  /** The layout of a file that starts with {@code head} or, if {@code complete}, is just that. */
  static Layout detect(ByteBuilder head, boolean complete) {
    LayoutDetector detector = new LayoutDetector(head, complete);
    return detector.linesLookLikeObjects() ? Layout.LINES : detector.byParsing();
  }

  /** In valid JSON, a line break between a closing and an opening brace is at the top level. */
  private boolean linesLookLikeObjects() {
    int lines = 0;
    for (int start = RecordWalker.skipGap(json, 0); start < end; lines++) {
      int stop = Words.indexOf(text, start, end, '\n');
      if (stop == end && !complete) {
        return start > end / 2;
      } else if (text[start] != '{' || text[trimmedEnd(stop) - 1] != '}') {
        return false;
      }
      start = RecordWalker.skipGap(json, stop);
    }
    return lines != 1;
  }

  private int trimmedEnd(int stop) {
    int p = stop;
    while (p > 0 && text[p - 1] >= 0 && text[p - 1] <= ' ') {
      p--;
    }
    return Math.max(p, 1);
  }

  private Layout byParsing() {
    int start = RecordWalker.skipGap(json, 0);
    try {
      while (start < end) {
        values++;
        int stop = text[start] == '[' ? skipArray(start) : json.skipValue(start, 0);
        spansLines |= breaksLine(start, stop);
        start = RecordWalker.skipGap(json, stop);
        sharesLines |= start < end && text[start] == '{' && !breaksLine(stop, start);
      }
    } catch (MalformedJsonException e) {
      if (complete || !Block.mayBeCut(e, end)) {
        return byVoting(objectElements > 0 && breaksLine(start, e.position()));
      }
      spansLines |= breaksLine(start, end);
      firstElementIsContainer |= arrays == 1; // a megabyte is no row
    }
    if (isArrayOfRecords()) {
      return Layout.ARRAY;
    }
    // A few lines that hold two records are files joined by cat; JSON Lines reads those too.
    boolean fewLines = Words.count(text, 0, end, '\n') * 2L <= values;
    return spansLines || (sharesLines && fewLines) ? Layout.MULTILINE : Layout.LINES;
  }

  private int skipArray(int at) {
    arrays++;
    int p = json.firstElement(at);
    while (p >= 0) {
      if (!sawElement && !json.isNull(p)) {
        sawElement = true;
        firstElementIsContainer = text[p] == '{' || text[p] == '[';
      }

      objectElements += text[p] == '{' ? 1 : 0;
      otherElements += text[p] == '{' || p >= end ? 0 : 1;
      p = json.nextElement(json.skipValue(p, 0));
    }
    return ~p;
  }

  /** As opposed to arrays that are each a row. */
  private boolean isArrayOfRecords() {
    return arrays == values && (otherElements == 0 || (arrays == 1 && firstElementIsContainer));
  }

  private Layout byVoting(boolean arrayOfObjectsSpansLines) {
    int records = 0;
    int firstIndent = -1;
    int fragments = arrayOfObjectsSpansLines ? 2 : 0;
    json.reset(text, true);
    for (int line = 0; line < end; ) {
      int stop = Words.indexOf(text, line, end, '\n');
      int start = RecordWalker.skipGap(json, line);
      if (start < stop) {
        int indent = text[line] < 0 ? 0 : start - line;
        firstIndent = firstIndent < 0 ? indent : firstIndent;
        boolean indented = indent > firstIndent;
        int after = afterContainer(start);
        if (after == stop) {
          records += indented ? 0 : 1;
        } else if ((indented && "\"{}[]-0123456789".indexOf(text[start]) >= 0)
            || (after > 0 && after + 1 == trimmedEnd(stop) && text[after] == ',')
            || isPunctuation(start, stop)) {
          fragments++;
        }
      }
      line = stop + 1;
    }
    if (records > 0 && records >= fragments) {
      return Layout.LINES;
    } else if (arrays == values && firstElementIsContainer) {
      return Layout.ARRAY;
    }
    return fragments > 1 || spansLines || sharesLines ? Layout.MULTILINE : Layout.LINES;
  }

  /** What follows the object or array at {@code at} on its line, or -1 if there is none. */
  private int afterContainer(int at) {
    try {
      return text[at] == '{' || text[at] == '[' ? json.skipSpace(json.skipValue(at, 0)) : -1;
    } catch (MalformedJsonException e) {
      return -1;
    }
  }

  private boolean isPunctuation(int from, int to) {
    for (int p = from; p < to; p++) {
      if ("{}[], \t\r".indexOf(text[p]) < 0) {
        return false;
      }
    }
    return true;
  }

  private boolean breaksLine(int from, int to) {
    return Words.indexOf(text, from, to, '\n') < to;
  }
}
