<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.archery</groupId>
    <artifactId>archery-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>archery-strategies-dp</artifactId>
  <name>Archery dp strategy</name>
  <description>Knapsack dynamic programming over an expanding core.</description>

  <dependencies>
    <dependency>
      <groupId>dev.archery</groupId>
      <artifactId>archery-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.archery</groupId>
      <artifactId>archery-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <!-- Their classes are public only to each other, and so get no Javadoc. -->
    <excludePackageNames>dev.archery.strategies.dp.*</excludePackageNames>
  </properties>
</project>
