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

  <artifactId>targetry-amdgpu-code-object</artifactId>
  <description>Finds AMD GPU code in files and decides whether it runs on a device.</description>

  <dependencies>
    <dependency>
      <groupId>dev.targetry</groupId>
      <artifactId>targetry-amdgpu</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.targetry</groupId>
      <artifactId>targetry-elf</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.targetry</groupId>
      <artifactId>targetry-amdgpu-codegen</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.targetry</groupId>
      <artifactId>targetry-test-support</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
