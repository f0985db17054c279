package library;

import java.math.BigDecimal;
import java.time.LocalDate;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class Desk {
    record Wish(long book, String reader, LocalDate from, int weeks) {}

    private final Books books;
    private final Loans loans;

    Desk(Books books, Loans loans) {
        this.books = books;
        this.loans = loans;
    }

    @GetMapping("/books/{id}")
    ResponseEntity<Book> book(@PathVariable long id) {
        return ResponseEntity.of(books.findById(id));
    }

    @PostMapping("/loans")
    Loan lend(@RequestBody Wish wish) {
        Loan loan = new Loan();
        loan.book = books.findById(wish.book()).orElseThrow();
        loan.reader = wish.reader();
        loan.due = wish.from().plusWeeks(wish.weeks());
        loan.fee = new BigDecimal("0.75").multiply(BigDecimal.valueOf(wish.weeks()));
        return loans.save(loan);
    }
}
