/** The cost of one virtual-thread switch. */
public final class Switches {
    private Switches() {}

    public static void main(String[] args) throws InterruptedException {
        Thread.ofVirtual().start(() -> Batches.report(Switches::yieldTimes)).join();
    }

    static void yieldTimes(int count) {
        for (int i = 0; i < count; i++) {
            Thread.yield();
        }
    }
}
