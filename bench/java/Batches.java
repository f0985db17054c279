import java.util.function.IntConsumer;

/** Times an operation in short batches, and prints the nanoseconds for one in the fastest: a shared core only adds time. */
final class Batches {
    private static final int COUNT = 2_000;
    private static final int SIZE = 1_000;

    private Batches() {}

    static void report(IntConsumer batch) {
        System.out.println(fastest(COUNT, batch));
    }

    static double fastest(int count, IntConsumer batch) {
        long fastest = Long.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            long start = System.nanoTime();
            batch.accept(SIZE);
            fastest = Math.min(fastest, System.nanoTime() - start);
        }
        return fastest / (double) SIZE;
    }
}
