import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/** Builds an index for some seconds, as a start-up that fills a table does, and loads next to no class meanwhile. */
public final class Computes {
    private Computes() {}

    public static void main(String[] args) {
        SplittableRandom random = new SplittableRandom(1);
        long sum = 0;
        for (int round = 0; round < 6_000; round++) {
            Map<Long, Integer> index = new HashMap<>();
            for (long key : random.longs(10_000, 0, 5_000).sorted().toArray()) {
                index.merge(key, 1, Integer::sum);
            }
            sum += LongStream.range(0, 100_000).map(key -> index.getOrDefault(key & 4_095, 0) * key).sum();
        }
        System.out.println(sum);
    }
}
