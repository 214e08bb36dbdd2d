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

  <artifactId>targetry-amdgpu-codegen</artifactId>
  <description>The assembler and kernel builder for AMD GPUs.</description>

  <dependencies>
    <dependency>
      <groupId>dev.targetry</groupId>
      <artifactId>targetry-amdgpu</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.targetry</groupId>
      <artifactId>targetry-codegen</artifactId>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service-annotations</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.targetry</groupId>
      <artifactId>targetry-test-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.targetry</groupId>
      <artifactId>targetry-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
