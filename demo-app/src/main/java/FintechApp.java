/**
 * A trading service in miniature, three of whose classes initialize only when the first order arrives.
 *
 * <p>Usage: {@code FintechApp [loadStartSeconds=5] [runAfterSeconds=10]}
 */
public final class FintechApp {
    private FintechApp() {}

    public static void main(String[] args) throws InterruptedException {
        long loadStartSeconds = args.length > 0 ? Long.parseLong(args[0]) : 5;
        long runAfterSeconds = args.length > 1 ? Long.parseLong(args[1]) : 10;

        System.out.println("Started with " + MarketDataFeed.SYMBOLS.length + " symbols on "
                + OrderRouter.VENUES.length + " venues");
        Thread.sleep(loadStartSeconds * 1000);

        System.out.println("Load starts");
        int symbol = 1;
        int quantity = 400;
        long cents = quantity * MarketDataFeed.PRICES_IN_CENTS[symbol];
        AuditLogger.record(quantity + " " + MarketDataFeed.SYMBOLS[symbol] + " on " + OrderRouter.route(symbol), cents);
        EndOfDaySettlement.book(cents);

        // Exit initializes JDK classes of its own. Staying alive keeps them out of the window.
        Thread.sleep(runAfterSeconds * 1000);
        System.out.println("Stopped");
    }

    /** Initialized at start. */
    static final class MarketDataFeed {
        static final String[] SYMBOLS = {"AAA", "BBB", "CCC"};
        static final long[] PRICES_IN_CENTS = {18_950, 4_125, 73_010};
    }

    /** Initialized at start. */
    static final class OrderRouter {
        static final String[] VENUES = {"EAST", "WEST"};

        static String route(int symbol) {
            return VENUES[symbol % VENUES.length];
        }
    }

    /** Late: the first order needs it. */
    static final class AuditLogger {
        private static final long REVIEW_ABOVE_CENTS = RiskEngine.limitInCents() / 2;

        static void record(String order, long cents) {
            System.out.println("Audited " + order + (cents > REVIEW_ABOVE_CENTS ? ", for review" : ""));
        }
    }

    /** Late and slow: the initializer of {@link AuditLogger} pulls it in, and it simulates a million price moves. */
    static final class RiskEngine {
        private static final long WORST_DRAWDOWN = simulate(1_000_000);

        private static long simulate(int steps) {
            long random = 1;
            long price = 0;
            long peak = 0;
            long worst = 0;
            for (int step = 0; step < steps; step++) {
                random = random * 6364136223846793005L + 1442695040888963407L;
                price += random < 0 ? -1 : 1;
                peak = Math.max(peak, price);
                worst = Math.max(worst, peak - price);
            }
            return worst;
        }

        static long limitInCents() {
            return 5_000_000_000L / WORST_DRAWDOWN;
        }
    }

    /** Late: the first fill needs it. */
    static final class EndOfDaySettlement {
        private static final long[] FEE_TIERS_IN_CENTS = {25, 15};

        static void book(long cents) {
            System.out.println("Booked " + cents + " cents, fee " + FEE_TIERS_IN_CENTS[cents > 1_000_000 ? 1 : 0]);
        }
    }
}
