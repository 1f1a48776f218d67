<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.archery</groupId>
    <artifactId>archery-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>archery-testkit</artifactId>
  <name>Archery testkit</name>
  <description>Differential testing for strategies: references, inputs, shrinking and a JUnit contract.</description>

  <properties>
    <!-- Every other module waits for this one, so a core is free for the optimizing compiler. -->
    <argLine/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.archery</groupId>
      <artifactId>archery-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
