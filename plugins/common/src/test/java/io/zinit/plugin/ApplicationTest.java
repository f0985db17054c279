package io.zinit.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApplicationTest {
    private static final String MAIN = "Main-Class: Shop\n";

    @TempDir
    Path scratch;

    private Path folder;
    private long date = 1_700_000_000_000L;

    @Test
    void aThinJarGetsItsLibrariesInTheirOrderAndKeepsItsManifest() throws Exception {
        File own = jar("shop.jar", MAIN + "Add-Opens: java.base/java.lang\n", "Shop.class", "Patched.class");
        layOut(application(own, jar("a/money.jar", "", "Euro.class", "Patched.class"), jar("b/money.jar", "", "Euro.class")));
        assertEquals("a/money.jar", origin("Euro.class"));
        assertEquals("shop.jar", origin("Patched.class"));
        assertEquals("java.base/java.lang", Jars.manifest(folder.resolve("app.jar").toFile()).getValue("Add-Opens"));

        layOut(application(own, jar("pages.jar", "", "META-INF/resources/index.html")));
        assertEquals("pages.jar", origin("META-INF/resources/index.html"));
    }

    @Test
    void aJarThatHasItsLibrariesIsShippedAlone() throws Exception {
        File money = jar("money.jar", "", "Euro.class", "module-info.class", "META-INF/MONEY.SF");
        Application shaded = application(jar("shaded.jar", MAIN, "hidden/Euro.class"), money);
        shaded.isShaded = true;
        for (Application each : asList(
                application(jar("merged.jar", MAIN, "Euro.class"), money),
                application(jar("nested.jar", MAIN, "lib/money.jar"), money),
                application(jar("boot.jar", MAIN + "Start-Class: Shop\n"), money),
                shaded)) {
            assertEquals(singletonList("app.jar"), layOut(each), each.own.getName());
        }
    }

    @Test
    void whatAManifestNamesIsOfThisBuild() throws Exception {
        jar("target/lib/money.jar", "", "Euro.class");
        write("target/conf/shop.properties");
        File own = jar("target/shop.jar", MAIN + "Class-Path: . conf/ lib/money.jar lib/tax.jar lib/gone.jar\n");
        Application application = application(own, jar("new/money.jar", "", "Euro.class"), jar("new/tax.jar", "", "Tax.class"));
        assertEquals(asList("app.jar", "conf/shop.properties", "lib/money.jar", "lib/tax.jar"), layOut(application));
        assertEquals("new/money.jar", origin("Euro.class"));
    }

    @Test
    void aWarKeepsItsNameAndNeedsSomethingThatStartsIt() throws Exception {
        Application application = application(write("classes/shop/Server.class").getParentFile().getParentFile());
        application.war = jar("shop.war", MAIN, "Shop.class");
        application.archives = singletonList(application.war);
        assertEquals(asList("app.jar", "app.war"), layOut(application));
        assertEquals("shop.war", origin("Shop.class"));

        jar("shop.war", "", "index.jsp");
        assertTrue(application.whyNone().contains("a war needs a server"));
        application.mainClass = "shop.Servre";
        assertTrue(application.whyNone().contains("shop.Servre is neither in"));
        application.mainClass = "shop.Server";
        assertEquals(asList("app.jar", "app.war", "lib/0-classes.jar"), layOut(application));
        assertEquals("classes/shop/Server.class", origin("shop/Server.class"));
    }

    @Test
    void extraFilesAreAddedAndReplaceNothing() throws Exception {
        Application application = application(jar("shop.jar", MAIN));
        Path linked = Files.createSymbolicLink(scratch.resolve("config"), write("real/a.yaml").toPath().getParent());
        application.extraFiles = asList(linked.toFile(), write("src/log.xml"));
        assertEquals(asList("app.jar", "config/a.yaml", "log.xml"), layOut(application));
        application.extraFiles = singletonList(write("other/app.jar"));
        assertTrue(assertThrows(Failure.class, () -> layOut(application)).getMessage().contains("another app.jar"));
        application.extraFiles = singletonList(scratch.resolve("gone").toFile());
        assertTrue(assertThrows(Failure.class, () -> layOut(application)).getMessage().contains("gone is missing"));
    }

    @Test
    void theChecksumFollowsContentAndOrderButNoDate() throws Exception {
        File own = jar("shop.jar", MAIN, "Shop.class");
        File stock = jar("stock/money.jar", "", "Euro.class");
        File patch = jar("patch/money.jar", "", "Euro.class");
        String first = checksum(application(own, stock, patch));
        assertEquals(first, checksum(application(jar("shop.jar", MAIN, "Shop.class"), stock, patch)));
        assertNotEquals(first, checksum(application(own, patch, stock)));
        assertNotEquals(first, checksum(application(own, stock)));
        assertNotEquals(first, checksum(application(jar("shop.jar", MAIN, "Shop.class", "More.class"), stock, patch)));
    }

    @Test
    void theLauncherOfAnEarlierBuildInAnotherLayoutIsPassedOver() throws Exception {
        File earlier = jar("quarkus-app/quarkus-run.jar", MAIN);
        File present = jar("plain-runner.jar", MAIN);
        Files.write(scratch.resolve("quarkus-artifact.properties"), asList("# Generated", "path=plain-runner.jar"));
        List<File> jars = new ArrayList<>(asList(earlier, present));
        Application.preferPresent(jars, scratch.toFile());
        assertEquals(asList(present, earlier), jars);

        write("quarkus-app/quarkus/generated.dat");
        assertEquals(asList("app.jar", "quarkus/generated.dat"), layOut(application(earlier)));
    }

    private static Application application(File own, File... libraries) {
        Application application = new Application();
        application.own = own;
        application.archives = singletonList(own);
        application.libraries = asList(libraries);
        return application;
    }

    private static String checksum(Application application) throws IOException {
        Checksum checksum = new Checksum();
        application.layout().addTo(checksum);
        return checksum.finish();
    }

    private List<String> layOut(Application application) throws Exception {
        assertNull(application.whyNone());
        folder = Files.createTempDirectory(scratch, "folder");
        application.layout().writeTo(folder, null);
        return Folders.files(folder).stream().map(file -> folder.relativize(file).toString()).collect(Collectors.toList());
    }

    /** The file from which the JDK's own loader takes that entry, given only app.jar. */
    private String origin(String entry) throws IOException {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.resolve("app.jar").toUri().toURL()}, null)) {
            return new Scanner(loader.getResourceAsStream(entry), "UTF-8").nextLine();
        }
    }

    /** Each entry holds the jar's name, and each call gives another date. */
    private File jar(String name, String manifest, String... entries) throws IOException {
        File file = write(name);
        date += 60_000;
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file.toPath()))) {
            zip.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
            zip.write(("Manifest-Version: 1.0\n" + manifest).getBytes(UTF_8));
            for (String each : entries) {
                ZipEntry entry = new ZipEntry(each);
                entry.setTime(date);
                zip.putNextEntry(entry);
                zip.write(name.getBytes(UTF_8));
            }
        }
        return file;
    }

    private File write(String name) throws IOException {
        Files.createDirectories(scratch.resolve(name).getParent());
        return Files.write(scratch.resolve(name), name.getBytes(UTF_8)).toFile();
    }
}
