<%@ page contentType="text/plain;charset=UTF-8" import="shop.Prices" trimDirectiveWhitespaces="true" %>
Three of tea cost <%= Prices.quote("tea", 3) %>, in a ${pageContext.session['new'] ? 'new' : 'known'} session
