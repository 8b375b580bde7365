package io.pigjson.internal.decode;

import io.pigjson.internal.block.Block;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.MalformedJsonException;
import io.pigjson.internal.text.Words;

/** Words for malformed text: what stands there, and the usual reasons for it. */
final class Malformations {
  private Malformations() {}

  static String found(Block block, int at) {
    JsonCursor json = block.json();
    byte first = json.byteAt(at);
    if (at == block.end()) {
      return "the end of the text";
    } else if (first == '\n' || (first == '\r' && json.byteAt(at + 1) == '\n')) {
      return "the end of the line";
    }
    int end = Words.indexOf(json.bytes(), at, Math.min(at + 24, block.end()), '\n');
    String text = Problem.excerpt(json, at, end);
    return first == 0 || text.startsWith("\uFFFD")
        ? String.format("the byte 0x%02X", first)
        : "'" + text + "'";
  }

  /** A remark if the file is still compressed, else "". Then none of it is worth skipping to. */
  static String archive(Block block, int recordStart) {
    int magic = block.offset() + recordStart == 0 ? Words.getInt(block.json().bytes(), 0) : 0;
    if ((magic & 0xFFFF) == 0x8B1F) {
      return " (this is gzip, and a codec is chosen by suffix: name the file .gz)";
    } else if ((magic & 0xFFFFFF) == 0x685A42) {
      return " (this is bzip2, and a codec is chosen by suffix: name the file .bz2)";
    } else if (magic == 0xFD2FB528) {
      return " (this is Zstandard, which needs the suffix .zst and Hadoop's codec)";
    }
    return magic == 0x04034B50 ? " (this is a zip archive: unpack it)" : "";
  }

  /** A remark in parentheses, or "". It only explains a refusal: nothing is read on a guess. */
  static String likelyCause(Block block, MalformedJsonException fault, int recordStart) {
    JsonCursor json = block.json();
    int at = Math.min(fault.position(), block.end());
    String archive = archive(block, recordStart);
    if (!archive.isEmpty()) {
      return archive;
    } else if (at < block.end() && json.byteAt(at) == 0) {
      return " (UTF-16 with no byte-order mark needs -encoding UTF-16LE or UTF-16BE)";
    } else if (fault.wanted().equals(JsonCursor.VALID_UTF8)) {
      return " (another encoding needs -encoding, such as -encoding windows-1252)";
    } else if (at < block.end()
        && json.byteAt(at) == '\n'
        && !fault.wanted().contains("closing quote")) {
      return " (the line is cut; records that span lines need -layout multiline)";
    }
    return "";
  }
}
