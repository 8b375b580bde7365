<project xmlns="http://maven.apache.org/POM/4.0.0">
  <!-- A Java caller's project; the caller sets pig-arrow-json.version. -->
  <modelVersion>4.0.0</modelVersion>
  <groupId>io.pigjson.ci</groupId>
  <artifactId>consumer</artifactId>
  <version>1</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>11</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.pigjson</groupId>
      <artifactId>pig-arrow-json</artifactId>
      <version>${pig-arrow-json.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
      </plugin>
    </plugins>
  </build>
</project>
