package library;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Locale;
import java.util.UUID;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;

/** Shows a book through a JSP, and takes a loan from a form into the reader's session. */
public final class Desk extends HttpServlet {
    private static final long serialVersionUID = 1;
    private static final Book[] BOOKS = {
        new Book("Tides", LocalDate.of(1998, 4, 2)), new Book("Maps", LocalDate.of(2011, 9, 30))
    };

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response)
            throws IOException, ServletException {
        request.setAttribute("book", book(request.getPathInfo().substring(1)));
        request.getRequestDispatcher("/WEB-INF/book.jsp").forward(request, response);
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        int weeks = Integer.parseInt(request.getParameter("weeks"));
        LocalDate due = LocalDate.parse(request.getParameter("from")).plusWeeks(weeks);
        BigDecimal fee = new BigDecimal("0.75").multiply(BigDecimal.valueOf(weeks));
        String title = book(request.getParameter("book")).getTitle();
        UUID loan = UUID.randomUUID();
        request.getSession().setAttribute("loan", loan);
        response.setContentType("text/plain;charset=UTF-8");
        response.getWriter().printf(Locale.ROOT, "Loan %s: %s is due on %s, for %.2f%n", loan, title, due, fee);
    }

    private static Book book(String id) {
        return BOOKS[Integer.parseInt(id) - 1];
    }
}
