<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.zinit.it</groupId>
    <artifactId>modules</artifactId>
    <version>0</version>
  </parent>
  <artifactId>money</artifactId>
</project>
