<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.archery</groupId>
    <artifactId>archery-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>archery-strategies-bitmask</artifactId>
  <name>Archery bitmask strategy</name>
  <description>Sets of rings as bits, met in the middle.</description>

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
</project>
