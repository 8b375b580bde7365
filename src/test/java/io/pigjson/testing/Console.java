package io.pigjson.testing;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.spi.LoggingEvent;

/** Collects the warnings and errors that are logged while it is open, as a console shows them. */
public final class Console extends AppenderSkeleton implements AutoCloseable {
  private final List<String> lines = new CopyOnWriteArrayList<>();

  public Console() {
    setThreshold(Level.WARN);
    Logger.getRootLogger().addAppender(this);
  }

  @Override
  protected void append(LoggingEvent event) {
    lines.add(event.getRenderedMessage());
  }

  public String text() {
    return String.join("\n", lines);
  }

  public long count(String word) {
    return lines.stream().filter(line -> line != null && line.contains(word)).count();
  }

  @Override
  public boolean requiresLayout() {
    return false;
  }

  @Override
  public void close() {
    Logger.getRootLogger().removeAppender(this);
  }
}
