<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.archery</groupId>
    <artifactId>archery-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>archery-example-plugin</artifactId>
  <name>Archery example plug-in</name>
  <description>Puts the sources in plugin/, which is a project of its own, through Archery's checks.</description>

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
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <build>
    <finalName>example-plugin</finalName>
    <directory>plugin/target</directory>
    <sourceDirectory>plugin/src/main/java</sourceDirectory>
    <testSourceDirectory>plugin/src/test/java</testSourceDirectory>
    <resources>
      <resource>
        <directory>plugin/src/main/resources</directory>
      </resource>
    </resources>
  </build>
</project>
