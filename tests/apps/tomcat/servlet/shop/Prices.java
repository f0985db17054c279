package shop;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

public final class Prices {
    private static final Map<String, BigDecimal> EACH = new TreeMap<>();

    static {
        EACH.put("coffee", new BigDecimal("3.20"));
        EACH.put("tea", new BigDecimal("2.50"));
    }

    private Prices() {}

    public static String quote(String item, int count) {
        return String.format(Locale.ROOT, "%.2f", EACH.get(item).multiply(BigDecimal.valueOf(count)));
    }
}
