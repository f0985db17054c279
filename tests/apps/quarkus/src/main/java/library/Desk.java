package library;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;

@Path("/")
public class Desk {
    public record Book(long id, String title, LocalDate published) {}

    public record Wish(long book, String reader, LocalDate from, int weeks) {}

    public record Loan(UUID id, String title, String reader, LocalDate due, BigDecimal fee) {}

    private final List<Book> books = List.of(
            new Book(1, "Tides", LocalDate.of(1998, 4, 2)), new Book(2, "Maps", LocalDate.of(2011, 9, 30)));

    @GET
    @Path("books/{id}")
    public Book book(@PathParam("id") long id) {
        return books.stream().filter(book -> book.id() == id).findAny().orElseThrow(NotFoundException::new);
    }

    @POST
    @Path("loans")
    public Loan lend(Wish wish) {
        BigDecimal fee = new BigDecimal("0.75").multiply(BigDecimal.valueOf(wish.weeks()));
        LocalDate due = wish.from().plusWeeks(wish.weeks());
        return new Loan(UUID.randomUUID(), book(wish.book()).title(), wish.reader(), due, fee);
    }
}
