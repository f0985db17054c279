package io.zinit.gradle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.gradle.testkit.runner.BuildResult;
import org.gradle.testkit.runner.TaskOutcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZinitFixTest {
    private static final String SERVICE = "src/main/java/Service.java";

    private TestProject project;

    @Test
    void servicesWithOnePortTakeTurnsAndEachShipsOrFailsByItself(@TempDir Path scratch) throws Exception {
        project = new TestProject(scratch);
        int port = freePort();
        project.write("settings.gradle", "include 'good', 'harmful', 'none', 'several'");
        project.write("build.gradle", "plugins { id 'io.zinit' }");
        writeService("good", port, "cache = true; warmup = file('app.http')");
        project.write("good/app.http", "POST /prices", "", "< ./body.txt");
        project.write("good/other.http", "not used");
        project.write("good/body.txt", "tea");
        writeService("harmful", port, "requests = file('one.http'); accept = ['*Till']");
        project.write("harmful/one.http", "/prices");
        writeService("none", port, "");
        writeService("several", port, "");
        project.write("several/one.http", "/prices");
        project.write("several/src/test/two.http", "/prices");

        BuildResult all = project.gradle("zinitFix", "--parallel", "--max-workers=2", "--continue").buildAndFail();
        assertEquals(TaskOutcome.SUCCESS, all.task(":good:zinitFix").getOutcome(), all.getOutput());
        for (String message : new String[] {"Service$Till does harm", "there is no file of requests", "several files of requests"}) {
            assertTrue(all.getOutput().contains(message), all.getOutput());
        }
        assertFalse(project.has("harmful/build/zinit"));
        assertTrue(project.has("good/build/zinit/warmup/body.txt"));
        assertFalse(project.has("good/build/zinit/left-behind"));
        assertTrue(TestProject.read(project.root.resolve("good/build/zinit/jvm.args")).startsWith("-Dport=" + port + "\n"));
        String log = project.start("good", "end");
        assertTrue(log.contains("Service$Prices source: shared objects file"), "not from the cache");
        assertTrue(log.contains("Initializing 'Service$Prices'"), "not replayed");

        assertEquals(TaskOutcome.UP_TO_DATE, project.gradle(":good:build").build().task(":good:zinitFix").getOutcome());
        // No input but the file of requests leads to this one.
        assertTrue(project.root.resolve("good/body.txt").toFile().delete());
        String output = project.gradle(":good:build").buildAndFail().getOutput();
        assertTrue(output.contains("body.txt") && output.contains("Reusing configuration cache"), output);
        assertFalse(project.has("good/build/zinit/app.jar"));
    }

    private void writeService(String module, int port, String settings) throws IOException {
        project.write(module + "/" + SERVICE, TestProject.read(Paths.get(System.getProperty("zinit.service"), SERVICE)));
        project.write(module + "/build.gradle",
                "plugins { id 'application' }",
                "application { mainClass = 'Service'; applicationDefaultJvmArgs = [\"-Dport=${" + port + "}\"] }",
                "tasks.zinitFix { " + settings + " }");
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
