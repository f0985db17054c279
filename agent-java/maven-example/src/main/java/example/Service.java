package example;

import io.zinit.Zinit;
import java.time.Duration;

/** Run with {@code force=classes.list,forceat=mark}, Pricing is ready before the traffic. */
public final class Service {
    private Service() {}

    public static void main(String[] args) {
        Zinit.markLoadStart();
        System.out.println("taking traffic; replayed: " + Zinit.awaitReplay(Duration.ZERO));
        Pricing.quote();
    }

    static final class Pricing {
        static {
            System.out.println("Pricing is ready");
        }

        static void quote() {}
    }
}
