package library;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.LocalDate;

@Entity
public class Book {
    @Id
    public long id;

    public String title;
    public LocalDate published;
}
