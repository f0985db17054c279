import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.locks.LockSupport;

/** Defines classes and listens: {@code Census COUNT PORT}. Prints how long that call took, and another thread's longest pause. */
public final class Census {
    private static volatile long longestPause;

    private Census() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException, InterruptedException {
        Idle.define(Integer.parseInt(args[0]));
        listen(0);
        Thread ticker = new Thread(Census::tick);
        ticker.setDaemon(true);
        ticker.start();
        Thread.sleep(200);

        longestPause = 0;
        long began = System.nanoTime();
        listen(Integer.parseInt(args[1]));
        long held = System.nanoTime() - began;
        Thread.sleep(200);
        System.out.println(held / 1e6 + " " + longestPause / 1e6);
    }

    private static void listen(int port) throws IOException {
        new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
    }

    private static void tick() {
        while (true) {
            long began = System.nanoTime();
            LockSupport.parkNanos(200_000);
            longestPause = Math.max(longestPause, System.nanoTime() - began);
        }
    }
}
