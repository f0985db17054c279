package io.zinit.gradle;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gradle.testkit.runner.GradleRunner;

/** A Gradle build in a folder whose name no JVM option could hold. */
final class TestProject {
    final Path root;

    TestProject(Path scratch) throws IOException {
        root = scratch.resolve("an odd=path,%p");
        write("gradle.properties", "org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    }

    GradleRunner gradle(String... arguments) {
        List<String> all = new ArrayList<>(Arrays.asList(arguments));
        all.addAll(Arrays.asList("--configuration-cache", "--warning-mode=fail"));
        return GradleRunner.create().withProjectDir(root.toFile()).withPluginClasspath().withArguments(all);
    }

    /** Starts a module's folder somewhere else, as an image does, and returns the output with the JVM's log of classes. */
    String start(String module, String... arguments) throws IOException, InterruptedException {
        Path folder = root.resolve(module).resolve("build/zinit");
        Path image = Files.move(folder, root.resolve("an image"));
        String java = Paths.get(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(Arrays.asList(java, "-Xlog:class+load,class+init", "@jvm.args", "-jar", "app.jar"));
        command.addAll(Arrays.asList(arguments));
        Path log = root.resolve("log");
        ProcessBuilder start = new ProcessBuilder(command).directory(image.toFile());
        int code = start.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor();
        Files.move(image, folder);
        assertEquals(0, code, read(log));
        return read(log);
    }

    boolean has(String name) {
        return Files.exists(root.resolve(name));
    }

    void write(String name, String... lines) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.write(root.resolve(name), Arrays.asList(lines));
    }

    static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }
}
