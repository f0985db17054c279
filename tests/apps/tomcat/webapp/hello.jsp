<%@ page contentType="text/plain;charset=UTF-8" session="false" trimDirectiveWhitespaces="true" %>
Hello ${param.name}, from ${pageContext.request.contextPath}: ${[1, 2, 3].stream().map(n -> n * n).sum()}
