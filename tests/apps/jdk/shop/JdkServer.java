package shop;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;

/** The JDK's own server, where the properties "server.address" and "server.port" say. */
public final class JdkServer {
    private JdkServer() {}

    public static void main(String[] args) throws IOException {
        String address = System.getProperty("server.address", "127.0.0.1");
        HttpServer server = HttpServer.create(new InetSocketAddress(address, Integer.getInteger("server.port")), 0);
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        server.start();
        System.out.println("Listening");
    }
}
