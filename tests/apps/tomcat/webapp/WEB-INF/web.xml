<?xml version="1.0" encoding="UTF-8"?>
<web-app xmlns="http://xmlns.jcp.org/xml/ns/javaee" version="4.0">
  <servlet>
    <servlet-name>quote</servlet-name>
    <servlet-class>shop.QuoteServlet</servlet-class>
  </servlet>
  <servlet-mapping>
    <servlet-name>quote</servlet-name>
    <url-pattern>/quote</url-pattern>
  </servlet-mapping>
</web-app>
