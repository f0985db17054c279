package shop;

import java.io.IOException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

public final class QuoteServlet extends HttpServlet {
    private static final long serialVersionUID = 1;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String quote = Prices.quote(request.getParameter("item"), Integer.parseInt(request.getParameter("count")));
        response.setContentType("text/plain;charset=UTF-8");
        response.getWriter().println(request.getContextPath() + " quotes " + quote);
    }
}
