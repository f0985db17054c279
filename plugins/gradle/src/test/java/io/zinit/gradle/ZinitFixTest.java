package io.zinit.gradle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.zinit.plugin.Application;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gradle.testkit.runner.BuildResult;
import org.gradle.testkit.runner.GradleRunner;
import org.gradle.testkit.runner.TaskOutcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZinitFixTest {
    private static final String SERVICE = "src/main/java/Service.java";
    private static final String BUILD =
            "plugins { id 'io.zinit'; id 'application' }\napplication.mainClass = 'Service'\n";

    private Path project;
    private String service;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        project = folder.resolve("an odd=path,%p");
        service = read(Paths.get(System.getProperty("zinit.service"), SERVICE));
        write(SERVICE, service);
        write("settings.gradle", "rootProject.name = 'plain'");
        write("gradle.properties", "org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        write("build.gradle", BUILD);
    }

    @Test
    void theFolderStartsTheServiceAndIsMadeAgainOnlyWhenAnInputChanges() throws Exception {
        write("build.gradle", BUILD + "zinitFix { cache = true; warmup = file('app.http') }");
        write("app.http", "POST /prices\n\n< ./body.txt");
        write("other.http", "not used");
        write("body.txt", "tea");
        assertEquals(TaskOutcome.SUCCESS, outcome(gradle().build()));

        Path image = Files.move(project.resolve("build/zinit"), project.resolve("an image"));
        assertTrue(Files.exists(image.resolve("warmup/body.txt")));
        assertFalse(Files.exists(image.resolve("left-behind")));
        String java = Paths.get(System.getProperty("java.home"), "bin", "java").toString();
        Path logFile = project.resolve("log");
        new ProcessBuilder(java, "-Xlog:class+load,class+init", "@jvm.args", "-jar", "app.jar", "end")
                .directory(image.toFile())
                .redirectErrorStream(true)
                .redirectOutput(logFile.toFile())
                .start()
                .waitFor();
        String log = read(logFile);
        assertTrue(log.contains("Service$Prices source: shared objects file"), "not from the cache");
        assertTrue(log.contains("Initializing 'Service$Prices'"), "not replayed");
        Files.delete(image.resolve("left-behind"));
        Files.move(image, project.resolve("build/zinit"));

        BuildResult again = gradle().build();
        assertEquals(TaskOutcome.UP_TO_DATE, outcome(again));
        assertTrue(again.getOutput().contains("Reusing configuration cache"), again.getOutput());

        write("build.gradle", BUILD);
        assertEquals(TaskOutcome.SUCCESS, outcome(gradle().build()));
        write(SERVICE, service.replace("\"3\"", "\"4\""));
        assertEquals(TaskOutcome.SUCCESS, outcome(gradle().build()));
        write("body.txt", "coffee");
        assertEquals(TaskOutcome.SUCCESS, outcome(gradle().build()));

        assertTrue(gradle().withArguments("build", "-Pzinit.skip").build().getOutput().contains("zinit is skipped"));
        assertFalse(Files.exists(project.resolve("build/zinit/app.jar")));
    }

    @Test
    void harmAndAMissingFileOfRequestsFailTheBuild() throws IOException {
        assertFails("there is no file of requests");
        write("one.http", "/prices");
        write("src/test/two.http", "/prices");
        assertFails("there are several files of requests");
        write("build.gradle", BUILD + "zinitFix { requests = file('one.http'); accept = ['*Till'] }");
        assertFails("Service$Till does harm");
    }

    @Test
    void theLauncherOfAnEarlierBuildInAnotherLayoutIsPassedOver() throws IOException {
        File build = project.resolve("build").toFile();
        File earlier = new File(build, "quarkus-app/quarkus-run.jar");
        File present = new File(build, "plain-runner.jar");
        write("build/quarkus-artifact.properties", "# Generated\npath=plain-runner.jar\ntype=jar\n");
        List<File> jars = new ArrayList<>(Arrays.asList(earlier, present));
        Application.preferPresent(jars, build);
        assertEquals(Arrays.asList(present, earlier), jars);
    }

    private void assertFails(String message) {
        String output = gradle().buildAndFail().getOutput();
        assertTrue(output.contains(message), output);
        assertFalse(Files.exists(project.resolve("build/zinit/jvm.args")));
    }

    private GradleRunner gradle() {
        return GradleRunner.create()
                .withProjectDir(project.toFile())
                .withPluginClasspath()
                .withArguments("zinitFix", "--configuration-cache", "--warning-mode=fail");
    }

    private static TaskOutcome outcome(BuildResult result) {
        return result.task(":zinitFix").getOutcome();
    }

    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(project.resolve(name).getParent());
        Files.write(project.resolve(name), text.getBytes(StandardCharsets.UTF_8));
    }
}
