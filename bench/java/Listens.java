import java.net.InetAddress;
import java.net.ServerSocket;

/** Opens a port and ends, so that its time is all the JVM's and the agent's. */
public final class Listens {
    private Listens() {}

    public static void main(String[] args) throws Exception {
        new ServerSocket(0, 1, InetAddress.getLoopbackAddress()).close();
    }
}
