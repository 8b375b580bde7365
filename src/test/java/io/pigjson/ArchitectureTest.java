package io.pigjson;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.List;
import org.junit.Test;

/** The direction in which packages depend on each other. */
public class ArchitectureTest {
  private static final String HADOOP = "io.pigjson.internal.hadoop";
  private static final String PIG = "io.pigjson.internal.pig";
  private static final List<String> ORDER =
      Arrays.asList(
          "io.pigjson.internal.text",
          "io.pigjson.internal.schema",
          "io.pigjson.internal.options",
          "io.pigjson.internal.block",
          "io.pigjson.internal.input",
          "io.pigjson.internal.column",
          "io.pigjson.internal.decode",
          "io.pigjson.internal.infer",
          "io.pigjson.internal.read",
          "io.pigjson.internal.values",
          "io.pigjson.internal.encode",
          "io.pigjson.internal.write",
          "io.pigjson.arrow",
          HADOOP,
          "io.pigjson.mapreduce",
          PIG,
          "io.pigjson",
          "io.pigjson.internal.cli..");
  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("io.pigjson");

  private static String[] packages(int from, int to) {
    return ORDER.subList(from, to).toArray(new String[0]);
  }

  @Test
  public void everyPackageHasAPlaceInTheOrder() {
    classes().should().resideInAnyPackage(packages(0, ORDER.size())).check(MAIN);
  }

  @Test
  public void aPackageUsesOnlyEarlierOnes() {
    for (int i = 1; i < ORDER.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(0, i))
          .should()
          .dependOnClassesThat()
          .resideInAPackage(ORDER.get(i))
          .check(MAIN);
    }
  }

  @Test
  public void theCoreNeedsNoHadoop() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(0, ORDER.indexOf(HADOOP)))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.hadoop..")
        .check(MAIN);
  }

  @Test
  public void theCoreAndMapReduceNeedNoPig() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(0, ORDER.indexOf(PIG)))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.pig..", "org.joda..")
        .check(MAIN);
  }
}
