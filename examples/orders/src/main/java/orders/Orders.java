package orders;

import java.time.LocalDate;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** A service that keeps orders in memory. Nothing in it knows of zinit. */
@SpringBootApplication
@RestController
public class Orders {
    record Wish(String item, LocalDate due) {}

    record Order(int id, String item, LocalDate due) {}

    private final AtomicInteger lastId = new AtomicInteger(1);
    private final Map<Integer, Order> orders = new ConcurrentHashMap<>(Map.of(1, new Order(1, "tea", null)));

    public static void main(String[] args) {
        SpringApplication.run(Orders.class, args);
    }

    @GetMapping("/orders/{id}")
    ResponseEntity<Order> read(@PathVariable int id) {
        return ResponseEntity.ofNullable(orders.get(id));
    }

    @PostMapping("/orders")
    Order place(@RequestBody Wish wish) {
        Order order = new Order(lastId.incrementAndGet(), wish.item(), wish.due());
        orders.put(order.id(), order);
        return order;
    }
}
