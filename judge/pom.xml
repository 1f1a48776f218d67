<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.archery</groupId>
    <artifactId>archery-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>archery-judge</artifactId>
  <name>Archery judge</name>
  <description>Runs a person's own solution to the puzzle and says where it is wrong.</description>

  <dependencies>
    <dependency>
      <groupId>dev.archery</groupId>
      <artifactId>archery-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.archery</groupId>
      <artifactId>archery-testkit</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
      <version>0.33.0</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
  </dependencies>

  <properties>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <archery.cache>${project.build.directory}/cache</archery.cache>
          </systemPropertyVariables>
          <!-- These tests mostly wait for compilers, each of which uses one core. -->
          <properties>
            <configurationParameters>
              junit.jupiter.execution.parallel.enabled = true
              junit.jupiter.execution.parallel.mode.default = concurrent
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
