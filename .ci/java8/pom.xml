<project xmlns="http://maven.apache.org/POM/4.0.0">
  <!-- An older cluster's class path; the caller sets pig.version and hadoop.version. -->
  <modelVersion>4.0.0</modelVersion>
  <groupId>io.pigjson.ci</groupId>
  <artifactId>old-cluster</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
      <version>${hadoop.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.pig</groupId>
      <artifactId>pig</artifactId>
      <version>${pig.version}</version>
    </dependency>
    <!-- Pig 0.17 loads Jython at start, and its pom does not name it. -->
    <dependency>
      <groupId>org.python</groupId>
      <artifactId>jython-standalone</artifactId>
      <version>2.7.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
      </plugin>
    </plugins>
  </build>
</project>
