package io.zinit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A JVM that has run to its end, with the fixtures on its class path. */
final class Jvm {
    static final String JAR = System.getProperty("zinit.jar");

    final int status;
    final List<String> out;
    final List<String> err;

    Jvm(String jdk, Path folder, String... arguments) throws IOException, InterruptedException {
        // -Xcheck:jni complains of a signal that was inherited as ignored, as under nohup.
        List<String> command = new ArrayList<>(Arrays.asList("env", "--default-signal"));
        command.add(Paths.get(jdk, "bin", "java").toString());
        command.addAll(Arrays.asList("-Xcheck:jni", "-cp", System.getProperty("zinit.fixtures")));
        command.addAll(Arrays.asList(arguments));
        Path stdout = folder.resolve("stdout");
        Path stderr = folder.resolve("stderr");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(stdout.toFile())
                .redirectError(stderr.toFile())
                .start();
        try {
            assertTrue(process.waitFor(3, TimeUnit.MINUTES), () -> command + " did not end");
        } finally {
            process.destroyForcibly();
        }
        status = process.exitValue();
        out = Files.readAllLines(stdout, UTF_8);
        // JDK 8's launcher draws this for its arguments, with no agent too. Ours would end in MethodA.
        out.removeIf(line -> line.endsWith("when required to from CallStaticObjectMethod"));
        err = Files.readAllLines(stderr, UTF_8);
        // From JDK 24 on, the JVM itself warns of any System.load.
        err.removeIf(line -> line.isEmpty() || line.startsWith("WARNING: "));
    }

    static String[] jdks() {
        return System.getProperty("zinit.jdks").split(File.pathSeparator);
    }

    @Override
    public String toString() {
        return "status " + status + ", stdout " + out + ", stderr " + err;
    }
}
