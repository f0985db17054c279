import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/** Starts the Spring Boot jar on its class path. Then it times virtual-thread switches, once for each line of input. */
public final class ServerSwitches {
    private static final int BATCHES = 200;

    private ServerSwitches() {}

    public static void main(String[] args) throws Exception {
        Class.forName("org.springframework.boot.loader.launch.JarLauncher").getMethod("main", String[].class)
                .invoke(null, (Object) args);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String label = line;
            Thread.ofVirtual().start(() -> System.out.println(label + Batches.fastest(BATCHES, Switches::yieldTimes)))
                    .join();
        }
    }
}
