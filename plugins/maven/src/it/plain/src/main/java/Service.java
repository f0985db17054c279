import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;

/** With an argument it ends once it listens. Both plugins' tests use it. */
public final class Service {
    private static String currency;

    private Service() {}

    static final class Prices {
        static final String TEA = "tea ".concat("3");
    }

    /** It does harm if it is initialized before the port opens. */
    static final class Till {
        static final String CURRENCY = currency;
    }

    public static void main(String[] args) throws Exception {
        Files.write(Paths.get("left-behind"), new byte[0]);
        int port = Integer.getInteger("port", 0);
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        currency = "EUR";
        server.createContext("/", exchange -> {
            byte[] body = Prices.TEA.concat(String.valueOf(Till.CURRENCY)).getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        if (args.length > 0) {
            System.exit(0);
        }
    }
}
