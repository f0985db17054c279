/** The cost of a JNI upcall: {@code Upcalls LIBRARY}. */
public final class Upcalls {
    private static int ticks;

    private Upcalls() {}

    private static native void callBack(int count);

    static void tick() {
        ticks++;
    }

    @SuppressWarnings("restricted")
    public static void main(String[] args) {
        System.load(args[0]);
        Batches.report(Upcalls::callBack);
    }
}
