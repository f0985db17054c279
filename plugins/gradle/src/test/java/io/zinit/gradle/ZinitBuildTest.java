package io.zinit.gradle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.gradle.testkit.runner.BuildResult;
import org.gradle.testkit.runner.TaskOutcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZinitBuildTest {
    private TestProject project;

    @Test
    void eachApplicationsFolderIsWholeAndOfThisBuild(@TempDir Path scratch) throws Exception {
        project = new TestProject(scratch);
        project.write("settings.gradle", "include 'stock', 'patch', 'shop', 'site'");
        project.write("build.gradle", "plugins { id 'io.zinit' }", "subprojects { apply plugin: 'java' }");
        writeLibrary("stock", "stock");
        writeLibrary("patch", "patch");
        writeMain("shop", "Euro.sign() + System.getProperty(\"greeting\")");
        writeShop("stock", "patch");
        project.write("shop/config/shop.properties");
        project.write("shop/src/dist/README");
        writeMain("site", "new java.io.File(\"app.war\").exists()");
        project.write("site/build.gradle", "plugins { id 'war' }", "tasks.zinitBuild { mainClass = 'Main' }");

        BuildResult first = project.gradle("build").build();
        assertTrue(first.getOutput().contains("takes this module for a library"), first.getOutput());
        assertFalse(project.has("stock/build/zinit"));
        assertTrue(project.has("shop/build/zinit/config/shop.properties") && project.has("shop/build/zinit/README"));
        assertRuns("shop", "stock \"two\" words");
        assertRuns("site", "true");

        assertEquals(TaskOutcome.UP_TO_DATE, project.gradle(":shop:zinitBuild").build().task(":shop:zinitBuild").getOutcome());

        writeShop("patch", "stock");
        project.gradle(":shop:zinitBuild").build();
        assertRuns("shop", "patch \"two\" words");

        // Neither build gets as far as zinit, and none of the shop's own tasks acts.
        writeLibrary("patch", "newer");
        project.write("site/src/main/java/Main.java", "broken");
        BuildResult failed = project.gradle("jar", "--continue").buildAndFail();
        assertEquals(TaskOutcome.UP_TO_DATE, failed.task(":shop:jar").getOutcome());
        assertFalse(project.has("shop/build/zinit") || project.has("site/build/zinit"));

        assertTrue(project.gradle(":shop:zinitBuild", "-Pzinit.skip").build().getOutput().contains("zinit is skipped"));
        assertFalse(project.has("shop/build/zinit"));
    }

    private void assertRuns(String module, String result) throws Exception {
        String log = project.start(module);
        assertTrue(log.contains("result: " + result + "\n"), "another result than " + result);
        assertTrue(log.contains(" Main source: shared objects file"), "not from the cache");
    }

    private void writeLibrary(String module, String sign) throws IOException {
        project.write(module + "/src/main/java/Euro.java", "class Euro { static String sign() { return \"" + sign + "\"; } }");
    }

    private void writeMain(String module, String result) throws IOException {
        project.write(module + "/zinit.plan", "Main startup");
        project.write(module + "/src/main/java/Main.java",
                "class Main { public static void main(String[] args) { System.out.print(\"result: \" + " + result + " + \"\\n\"); } }");
    }

    private void writeShop(String first, String second) throws IOException {
        project.write("shop/build.gradle",
                "plugins { id 'application' }",
                "application { mainClass = 'Main'; applicationDefaultJvmArgs = ['-Dgreeting= \"two\" words'] }",
                "jar.manifest.attributes 'Main-Class': 'Main'",
                "dependencies { compileOnly project(':stock'); runtimeOnly project(':" + first + "'); runtimeOnly project(':" + second + "') }",
                "tasks.zinitBuild { extraFiles.from('config') }");
    }
}
