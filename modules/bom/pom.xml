<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent: importing this must not pin the versions of a user's other libraries. -->
  <groupId>dev.targetry</groupId>
  <artifactId>targetry-bom</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <description>One version for all Targetry libraries.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.targetry</groupId>
        <artifactId>targetry-triple</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.targetry</groupId>
        <artifactId>targetry-registry</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.targetry</groupId>
        <artifactId>targetry-elf</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.targetry</groupId>
        <artifactId>targetry-object-writer</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.targetry</groupId>
        <artifactId>targetry-codegen</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.targetry</groupId>
        <artifactId>targetry-amdgpu</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.targetry</groupId>
        <artifactId>targetry-amdgpu-codegen</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.targetry</groupId>
        <artifactId>targetry-amdgpu-code-object</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.targetry</groupId>
        <artifactId>targetry-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <!-- Lets `mvn spotless:apply` pass through this module. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
