package io.pigjson.docs;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import io.pigjson.docs.Page.Example;
import io.pigjson.testing.Workspace;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.Rule;
import org.junit.Test;

/** The examples of docs/java.md, compiled with the imports that the page names. */
public class JavaExamplesTest {
  private static final String CLASS =
      "import io.pigjson.arrow.*; import java.nio.file.*; import org.apache.arrow.memory.*;"
          + " import org.apache.arrow.vector.*;"
          + " public class Example { public static void run(String dir) throws Exception { %s } }";

  @Rule public final Workspace workspace = new Workspace();

  @Test
  public void eachExampleCompilesAndPrintsWhatThePageShows() throws Exception {
    List<Example> examples = new Page("docs/java.md").examples("java", workspace);
    assertFalse(examples.isEmpty());

    for (Example example : examples) {
      URL[] classes = {compile(example).toUri().toURL()};
      try (URLClassLoader loader = new URLClassLoader(classes, getClass().getClassLoader())) {
        Method run = loader.loadClass("Example").getMethod("run", String.class);
        String printed = Page.printedBy(() -> run.invoke(null, workspace.getRoot().getPath()));
        assertEquals(example.place, example.output, printed);
      }
    }
  }

  /** A JVM cannot change its directory, so the example's paths are moved into the workspace. */
  private Path compile(Example example) throws Exception {
    String body = example.code.replace("Paths.get(", "Paths.get(dir, ");
    Path source =
        workspace.write(workspace.fresh("Example.java").toString(), String.format(CLASS, body));
    int status =
        ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString());
    assertEquals(example.place + " compiles", 0, status);
    return source.getParent();
  }
}
