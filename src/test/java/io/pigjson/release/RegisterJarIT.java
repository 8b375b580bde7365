package io.pigjson.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;

public class RegisterJarIT {
  private JarFile jar;

  @Before
  public void open() throws IOException {
    jar = new JarFile(System.getProperty("register.jar"));
  }

  @After
  public void close() throws IOException {
    jar.close();
  }

  @Test
  public void onlyTheTwoBareNamesLieOutsideOurPackage() {
    List<String> outside =
        classes().filter(name -> !name.startsWith("io/pigjson/")).sorted().collect(toList());
    assertEquals(asList("JsonLoader.class", "JsonStorage.class"), outside);
  }

  @Test
  public void holdsNoCommandLine() {
    assertEquals(
        emptyList(), classes().filter(name -> name.contains("/internal/cli/")).collect(toList()));
  }

  @Test
  public void keepsTheLibrariesNoticesAndLicences() throws IOException {
    String notices = text("META-INF/NOTICE") + text("META-INF/NOTICE.txt");
    for (String library : asList("Arrow Vectors", "Jackson JSON", "Commons IO", "fast_float")) {
      assertTrue(library, notices.contains(library));
    }
    assertTrue(text("META-INF/LICENSE").contains("Apache License"));
    assertTrue(text("META-INF/LICENSE").contains("Werner Randelshofer"));
    assertNotNull(jar.getEntry("META-INF/thirdparty-LICENSE"));
    assertNotNull(jar.getEntry("META-INF/Schubfach-LICENSE"));
  }

  /** Every other integration test would prove little if this did not hold. */
  @Test
  public void integrationTestsSeeOurClassesAndArrowOnlyThroughTheJar() {
    for (String name : asList("io.pigjson.JsonLoader", "org.apache.arrow.vector.IntVector")) {
      assertThrows(ClassNotFoundException.class, () -> Class.forName(name));
    }
  }

  private Stream<String> classes() {
    return jar.stream()
        .map(JarEntry::getName)
        .filter(name -> name.endsWith(".class"))
        .map(name -> name.replaceFirst("^META-INF/versions/\\d+/", ""));
  }

  private String text(String name) throws IOException {
    return IOUtils.toString(jar.getInputStream(jar.getEntry(name)), UTF_8);
  }
}
