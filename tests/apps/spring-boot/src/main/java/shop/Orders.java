package shop;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.springframework.http.ResponseEntity;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class Orders {
    record Order(int id, String customer, BigDecimal total, LocalDate placed) {}

    record Revenue(String customer, BigDecimal total) {}

    private final JdbcClient database;

    Orders(JdbcClient database) {
        this.database = database;
    }

    @GetMapping("/orders")
    List<Order> of(@RequestParam String customer) {
        return database.sql("select * from orders where customer = ? order by id")
                .param(customer)
                .query(Order.class)
                .list();
    }

    @GetMapping("/orders/{id}")
    ResponseEntity<Order> one(@PathVariable int id) {
        return ResponseEntity.of(
                database.sql("select * from orders where id = ?").param(id).query(Order.class).optional());
    }

    @GetMapping("/revenue")
    List<Revenue> revenue() {
        return database.sql("select customer, sum(total) total from orders group by customer order by customer")
                .query(Revenue.class)
                .list();
    }
}
