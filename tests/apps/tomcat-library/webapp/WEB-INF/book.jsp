<%@ page contentType="text/html;charset=UTF-8" session="false" trimDirectiveWhitespaces="true" %>
<h1>${book.title}</h1>
<p>Published in ${book.published.year}</p>
