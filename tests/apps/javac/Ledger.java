import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Input for javac as a workload: generics, lambdas and an enum take it through most of its phases. */
public final class Ledger {
    enum Side { DEBIT, CREDIT }

    static final class Entry {
        String account;
        Side side;
        BigDecimal amount;

        BigDecimal signed() {
            switch (side) {
                case DEBIT:
                    return amount.negate();
                default:
                    return amount;
            }
        }
    }

    static Map<String, BigDecimal> balances(List<Entry> entries) {
        return entries.stream()
                .collect(Collectors.toMap(entry -> entry.account + ":", Entry::signed, BigDecimal::add, TreeMap::new));
    }
}
