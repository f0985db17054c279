/** The cost of one virtual-thread switch. */
public final class Switches {
    private Switches() {}

    public static void main(String[] args) throws InterruptedException {
        Runnable measure = () -> Batches.report(count -> {
            for (int i = 0; i < count; i++) {
                Thread.yield();
            }
        });
        Thread.ofVirtual().start(measure).join();
    }
}
