<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.archery</groupId>
    <artifactId>archery-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>archery-example-plugin</artifactId>
  <name>Archery example plug-in</name>
  <description>Puts the sources in plugin/, which is a project of its own, and in table/ through Archery's checks.</description>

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
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <id>table</id>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>table/src/main/java</sources>
            </configuration>
          </execution>
          <execution>
            <id>table-test</id>
            <goals>
              <goal>add-test-source</goal>
            </goals>
            <configuration>
              <sources>table/src/test/java</sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Measures the contract, which is the only test here, by the faults that it finds in the two exact strategies. -->
    <profile>
      <id>mutations</id>
      <properties>
        <argLine/>
        <excludedGroups/>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <targetClasses>com.example.*</targetClasses>
              <excludedClasses>com.example.LocalSearch</excludedClasses>
              <targetTests>com.example.*</targetTests>
              <mutators>STRONGER</mutators>
              <outputFormats>HTML,CSV</outputFormats>
              <!-- Longer than the contract waits and shrinks, so that it kills a mutant before PIT's limit does. -->
              <timeoutConstant>20000</timeoutConstant>
              <threads>2</threads>
            </configuration>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
