package io.pigjson.docs;

import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;

import io.pigjson.testing.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.Test;

/** The links between the pages of the manual. */
public class LinksTest {
  private static final Path README = Paths.get("README.md");
  private static final Pattern RELATIVE_LINK = Pattern.compile("]\\(([^):#]*)(?:#([^)]+))?\\)");

  @Test
  public void everyRelativeLinkLeadsToAFileAndItsHeading() throws IOException {
    List<Path> pages = new ArrayList<>(pages());
    pages.add(README);
    List<String> broken = new ArrayList<>();
    for (Path page : pages) {
      Matcher link = RELATIVE_LINK.matcher(Workspace.read(page).replaceAll("(?s)```.*?```", ""));
      while (link.find()) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        String anchor = link.group(2);
        if (!Files.exists(target) || (anchor != null && !anchorsOf(target).contains(anchor))) {
          broken.add(page + ": " + link.group());
        }
      }
    }
    assertEquals(Collections.emptyList(), broken);
  }

  @Test
  public void theReadmeListsEveryPage() throws IOException {
    String readme = Workspace.read(README);
    assertEquals(
        Collections.emptyList(),
        pages().stream().filter(page -> !readme.contains("](" + page + ")")).collect(toList()));
  }

  private static List<Path> pages() throws IOException {
    return Workspace.visibleFiles(Paths.get("docs")).stream()
        .filter(file -> file.toString().endsWith(".md"))
        .collect(toList());
  }

  private static List<String> anchorsOf(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(line -> line.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").trim())
        .map(heading -> heading.replace(' ', '-'))
        .collect(toList());
  }
}
