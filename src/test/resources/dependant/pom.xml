<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>game</groupId>
  <artifactId>game</artifactId>
  <version>1</version>
  <properties>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>
  <dependencies>
    <dependency>
      <groupId>npuzzle</groupId>
      <artifactId>npuzzle</artifactId>
      <version>${npuzzle.version}</version>
    </dependency>
  </dependencies>
</project>
