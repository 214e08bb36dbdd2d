<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.targetry</groupId>
    <artifactId>targetry-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>targetry-integration-tests</artifactId>
  <description>Tests of the packaged product: its jars, its distribution and its manual. Not for users.</description>

  <dependencies>
    <dependency>
      <groupId>dev.targetry</groupId>
      <artifactId>targetry-cli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.targetry</groupId>
      <artifactId>targetry-test-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.targetry</groupId>
      <artifactId>targetry-riscv-backend</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.targetry</groupId>
      <artifactId>targetry-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <skipITs>${skipTests}</skipITs>
          <systemPropertyVariables>
            <checkout>${project.basedir}/../..</checkout>
            <build.folder>${build.folder}</build.folder>
            <version>${project.version}</version>
            <maven.home>${maven.home}</maven.home>
            <maven.repository>${settings.localRepository}</maven.repository>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
