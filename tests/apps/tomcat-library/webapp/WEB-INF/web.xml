<?xml version="1.0" encoding="UTF-8"?>
<web-app xmlns="http://xmlns.jcp.org/xml/ns/javaee" version="4.0">
  <servlet>
    <servlet-name>desk</servlet-name>
    <servlet-class>library.Desk</servlet-class>
  </servlet>
  <servlet-mapping>
    <servlet-name>desk</servlet-name>
    <url-pattern>/books/*</url-pattern>
    <url-pattern>/loans</url-pattern>
  </servlet-mapping>
</web-app>
