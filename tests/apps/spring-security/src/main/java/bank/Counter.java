package bank;

import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.time.LocalDate;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.http.ResponseEntity;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class Counter {
    record Order(UUID id, String reference) {}

    record Rate(int currency, LocalDate day) {}

    private final Map<UUID, Order> orders = new ConcurrentHashMap<>();

    @GetMapping(path = "/", produces = "text/html")
    String page() {
        return "<script>fetch('/rates/2?day=2024-01-05').then(() => document.title = 'done')</script>";
    }

    @GetMapping("/rates/{currency}")
    Rate rate(@PathVariable int currency, @RequestParam LocalDate day) {
        return new Rate(currency, day);
    }

    @GetMapping("/csrf")
    CsrfToken csrf(HttpServletRequest request) {
        return (CsrfToken) request.getAttribute(CsrfToken.class.getName());
    }

    @PostMapping("/orders")
    ResponseEntity<Order> place(@RequestBody Order wish) {
        Order order = new Order(UUID.randomUUID(), wish.reference());
        orders.put(order.id(), order);
        return ResponseEntity.created(URI.create("/orders/" + order.id())).body(order);
    }

    @GetMapping("/orders/{id}")
    Order read(@PathVariable UUID id, HttpServletRequest request) {
        String token = request.getHeader("X-Debug");
        System.out.println("read back over " + request.getScheme() + " and " + request.getProtocol() + " by " + token);
        return orders.get(id);
    }
}
