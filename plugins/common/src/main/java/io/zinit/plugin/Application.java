package io.zinit.plugin;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** What a build has packaged, laid out in a folder so that {@code java -jar app.jar} starts it. */
public final class Application {
    static final String JAR = "app.jar";

    private final List<File> jars;
    private final String mainClass;
    private final List<File> classPath;

    /**
     * Names what there is to choose from.
     *
     * @param jars the first of these that has a main class is the application
     * @param mainClass the main class if none of them has one, or null
     * @param classPath the jars that this class needs, with its own first
     */
    public Application(List<File> jars, String mainClass, List<File> classPath) {
        this.jars = jars;
        this.mainClass = mainClass;
        this.classPath = classPath;
    }

    /**
     * Quarkus leaves the jars of an earlier build in another layout, but notes which one is the present build's.
     *
     * @param jars the candidates, in which that one is moved to the front
     * @param build the folder that the build writes to
     * @throws IOException if the note cannot be read
     */
    public static void preferPresent(List<File> jars, File build) throws IOException {
        File file = new File(build, "quarkus-artifact.properties");
        if (!file.isFile()) {
            return;
        }
        Properties note = new Properties();
        try (InputStream input = Files.newInputStream(file.toPath())) {
            note.load(input);
        }
        File present = new File(build, note.getProperty("path", ""));
        if (jars.remove(present)) {
            jars.add(0, present);
        }
    }

    /** With {@code java}, a jar that can extract itself does so, since a cache gains far more then. */
    void layOut(Path folder, File java) throws IOException, InterruptedException {
        Files.createDirectories(folder);
        for (File jar : jars) {
            Attributes manifest = manifest(jar);
            if (manifest.containsKey(Attributes.Name.MAIN_CLASS)) {
                if (java == null || !extract(jar, folder, java)) {
                    copy(jar.toPath().toAbsolutePath(), manifest, folder);
                }
                return;
            }
        }
        if (mainClass == null) {
            throw new Failure("there is no jar with a Main-Class among " + jars
                    + ": package one first, or name it in 'jar', or set 'mainClass'");
        }
        writeLauncher(folder);
    }

    private static Attributes manifest(File file) throws IOException {
        if (!file.isFile()) {
            return new Attributes();
        }
        try (JarFile jar = new JarFile(file)) {
            return jar.getManifest() == null ? new Attributes() : jar.getManifest().getMainAttributes();
        }
    }

    private static boolean extract(File jar, Path folder, File java) throws IOException, InterruptedException {
        // Any other jar would take no notice of the property, and start.
        try (JarFile content = new JarFile(jar)) {
            if (content.stream().noneMatch(entry -> entry.getName().contains("-jarmode-tools"))) {
                return false;
            }
        }
        List<String> output = new ArrayList<>();
        ProcessBuilder command = new ProcessBuilder(java.getPath(), "-Djarmode=tools", "-jar", jar.getAbsolutePath(),
                "extract", "--application-filename", JAR, "--destination", folder.toString());
        if (Programs.run(command, output::add) != 0) {
            throw new Failure("cannot extract " + jar + ": " + String.join(" ", output));
        }
        return true;
    }

    private static void copy(Path jar, Attributes manifest, Path folder) throws IOException {
        Path home = jar.getParent();
        // Quarkus's launcher names only a few of the files that it needs.
        if (jar.endsWith("quarkus-run.jar")) {
            Folders.copy(home, folder);
            Files.move(folder.resolve(jar.getFileName()), folder.resolve(JAR));
            return;
        }
        String needed = manifest.getValue(Attributes.Name.CLASS_PATH);
        for (String entry : needed == null ? new String[0] : needed.trim().split(" +")) {
            URI name = URI.create(entry);
            if (name.isAbsolute() || entry.startsWith("/")) {
                continue;
            }
            Path source = Paths.get(home.toUri().resolve(name)).normalize();
            if (!source.startsWith(home)) {
                throw new Failure(jar + " needs " + entry + ", which is outside its folder and cannot be shipped");
            }
            // The build's own folder holds much else.
            if (!source.equals(home)) {
                Folders.copy(source, folder.resolve(home.relativize(source)));
            }
        }
        Folders.copy(jar, folder.resolve(JAR));
    }

    private void writeLauncher(Path folder) throws IOException {
        List<String> names = new ArrayList<>();
        for (File jar : classPath) {
            // Two libraries may have files of one name.
            String name = "lib/" + names.size() + "-" + jar.getName().replaceAll("[^\\w.-]", "_");
            Folders.copy(jar.toPath(), folder.resolve(name));
            names.add(jar.isDirectory() ? name + "/" : name);
        }
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, mainClass);
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, String.join(" ", names));
        new JarOutputStream(Files.newOutputStream(folder.resolve(JAR)), manifest).close();
    }
}
