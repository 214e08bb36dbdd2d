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

  <artifactId>targetry-saxpy</artifactId>
  <description>Builds a saxpy kernel from Java and writes it as a loadable code object.</description>

  <dependencies>
    <dependency>
      <groupId>dev.targetry</groupId>
      <artifactId>targetry-amdgpu-codegen</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.targetry</groupId>
      <artifactId>targetry-test-support</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>
</project>
