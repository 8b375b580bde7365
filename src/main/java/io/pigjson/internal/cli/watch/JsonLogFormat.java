package io.pigjson.internal.cli.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pigjson.internal.text.JsonOutput;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;

/** A log of JSON Lines. */
public final class JsonLogFormat implements LogFormat {
  private final String timeKey;
  private final String diffKey;
  private final Pattern endPattern;

  /** {@code stamps} are the names of the time and of the diff. */
  public JsonLogFormat(List<String> stamps) {
    timeKey = JsonOutput.member(stamps.get(0)).toString().substring(1);
    diffKey = JsonOutput.member(stamps.get(1)).toString();
    endPattern =
        Pattern.compile(Pattern.quote(timeKey) + "\\d+" + Pattern.quote(diffKey) + "(-?1)}\\z");
  }

  @Override
  public boolean quotesSpanLines() {
    return false;
  }

  @Override
  public boolean takeHeader(String line) {
    return false;
  }

  @Override
  public String header(Collection<String> jsonRows) {
    return "";
  }

  @Override
  public String start(String jsonRow) {
    return jsonRow.equals("{}") ? "{" : jsonRow.substring(0, jsonRow.length() - 1) + ",";
  }

  @Override
  public String end(long time, int diff) {
    return timeKey + time + diffKey + diff + "}\n";
  }

  @Override
  public Pattern endPattern() {
    return endPattern;
  }

  @Override
  public boolean mayStartLog(byte[] bytes) {
    return bytes[0] == '{'
        && (!Row.isWhole(bytes) || endPattern.matcher(new String(bytes, UTF_8)).find());
  }
}
