import java.util.Arrays;
import java.util.function.IntConsumer;

/** Times an operation in batches, and prints the median in nanoseconds for one. */
final class Batches {
    private static final int WARM_UP = 15;
    private static final int MEASURED = 25;

    private Batches() {}

    static void report(int size, IntConsumer batch) {
        double[] times = new double[WARM_UP + MEASURED];
        for (int i = 0; i < times.length; i++) {
            long start = System.nanoTime();
            batch.accept(size);
            times[i] = (System.nanoTime() - start) / (double) size;
        }
        Arrays.sort(times, WARM_UP, times.length);
        System.out.println(times[WARM_UP + MEASURED / 2]);
    }
}
