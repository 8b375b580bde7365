package io.pigjson.internal.cli.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pigjson.internal.block.RecordWalker;
import io.pigjson.internal.text.ByteBuilder;
import io.pigjson.internal.text.JsonCursor;
import io.pigjson.internal.text.MalformedJsonException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A row of a watched file: a compact JSON object, and the JSON text of its primary key. */
final class Row {
  final String json;
  final @Nullable String key;

  Row(String json, @Nullable String key) {
    this.json = json;
    this.key = key;
  }

  /** The JSON text of each member of an object. The last duplicate wins. */
  static Map<String, String> members(String object) {
    ByteBuilder text = new ByteBuilder();
    text.append(object.getBytes(UTF_8));
    JsonCursor json = JsonCursor.over(text);
    Map<String, String> members = new LinkedHashMap<>();
    for (int p = json.firstMember(0); p >= 0; ) {
      int start = json.skipKey(p);
      int end = json.skipValue(start, 0);
      members.put(json.string(json.keyStart(p)), json.text(start, end));
      p = json.nextMember(end);
    }
    return members;
  }

  /** Whether bytes are one whole object or array. */
  static boolean isWhole(byte[] bytes) {
    ByteBuilder text = new ByteBuilder();
    text.append(bytes);
    JsonCursor json = JsonCursor.over(text);
    int start = RecordWalker.skipGap(json, 0);
    try {
      return (json.byteAt(start) == '{' || json.byteAt(start) == '[')
          && json.skipSpace(json.skipValue(start, 0)) == bytes.length;
    } catch (MalformedJsonException cut) {
      return false;
    }
  }
}
