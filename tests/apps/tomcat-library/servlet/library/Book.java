package library;

import java.time.LocalDate;

public final class Book {
    private final String title;
    private final LocalDate published;

    Book(String title, LocalDate published) {
        this.title = title;
        this.published = published;
    }

    public String getTitle() {
        return title;
    }

    public LocalDate getPublished() {
        return published;
    }
}
