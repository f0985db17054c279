package stock;

import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** A service that cannot start without its database. Nothing in it knows of zinit. */
@SpringBootApplication
@RestController
public class Stock {
    record Item(String name, int amount) {}

    private final JdbcClient database;

    Stock(JdbcClient database) {
        this.database = database;
        database.sql("create table if not exists items (name text primary key, amount integer not null)").update();
    }

    public static void main(String[] args) {
        SpringApplication.run(Stock.class, args);
    }

    @GetMapping("/items")
    List<Item> list() {
        return database.sql("select name, amount from items order by name").query(Item.class).list();
    }

    @PostMapping("/items")
    Item add(@RequestBody Item item) {
        String sql = """
                insert into items values (:name, :amount)
                on conflict (name) do update set amount = items.amount + excluded.amount
                returning name, amount""";
        return database.sql(sql).paramSource(item).query(Item.class).single();
    }
}
