package io.zinit.plugin;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.function.Consumer;

/** The CLI that this jar carries, and the running of it. */
final class Programs {
    private static final String SYSTEM = System.getProperty("os.name");
    private static final String PROCESSOR = System.getProperty("os.arch");
    private static final String PLATFORM = "linux-" + PROCESSOR + "/";

    private Programs() {}

    /** Null if zinit runs here. */
    static String whyUnsupported() {
        if (SYSTEM.equals("Linux") && Programs.class.getResource(PLATFORM + "zinit") != null) {
            return null;
        }
        return "zinit does not run on " + SYSTEM + " (" + PROCESSOR + "), so no folder is written: "
                + "make the build that you ship on Linux, as in CI or in a container";
    }

    /** It changes with the CLI that it carries. */
    static File pluginJar() {
        return new File(URI.create(Programs.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    /** Returns the CLI, which finds its libraries beside itself. */
    static Path unpack(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (String name : new String[] {"zinit", "libzinit.so", "libzinit-warmup.so"}) {
            try (InputStream content = Programs.class.getResourceAsStream(PLATFORM + name)) {
                // The CLI names a library that it needs and does not find.
                if (content != null) {
                    Files.copy(content, folder.resolve(name));
                }
            }
        }
        return Files.setPosixFilePermissions(folder.resolve("zinit"), PosixFilePermissions.fromString("rwx------"));
    }

    /** Returns the exit code. A build that is cancelled ends the program, which then ends all that it started. */
    static int run(ProcessBuilder command, Consumer<String> output) throws IOException, InterruptedException {
        Process process = command.redirectErrorStream(true).start();
        Thread hook = new Thread(process::destroy);
        Runtime.getRuntime().addShutdownHook(hook);
        // On another thread, since a read cannot be interrupted.
        Thread reader = new Thread(() -> forward(process.getInputStream(), output), "zinit-output");
        reader.setDaemon(true);
        reader.start();
        try {
            int code = process.waitFor();
            reader.join();
            return code;
        } finally {
            process.destroy();
            process.waitFor();
            Runtime.getRuntime().removeShutdownHook(hook);
        }
    }

    private static void forward(InputStream stream, Consumer<String> output) {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(stream, StandardCharsets.UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                output.accept(line);
            }
        } catch (IOException ended) {
            output.accept("zinit: the rest of the output is lost: " + ended.getMessage());
        }
    }
}
