package io.zinit.plugin;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;

/** The application's files, each with its name in the folder, where {@code java -jar app.jar} starts it. */
final class Layout {
    static final String JAR = "app.jar";

    private final Map<String, File> copies = new TreeMap<>();
    private final Map<String, File> packed = new TreeMap<>();
    private Manifest launcher;

    /** The source is a file or a folder. */
    void copy(File source, String name) {
        File other = copies.put(name, source);
        if (other != null && !other.equals(source)) {
            throw clash(source, name);
        }
    }

    /** Makes a jar of a folder, since a cache takes no class from a folder. */
    void pack(File folder, String name) {
        packed.put(name, folder);
    }

    /** Makes {@code app.jar} a jar that has only a manifest. */
    void launch(Attributes attributes, List<String> classPath) {
        launcher = new Manifest();
        launcher.getMainAttributes().putAll(attributes);
        launcher.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        launcher.getMainAttributes().put(Attributes.Name.CLASS_PATH, String.join(" ", classPath));
    }

    void addTo(Checksum checksum) throws IOException {
        checksum.add(launcher == null ? null : launcher.getMainAttributes().entrySet());
        Map<String, File> all = new TreeMap<>(copies);
        all.putAll(packed);
        for (Map.Entry<String, File> each : all.entrySet()) {
            checksum.add(each.getKey());
            checksum.addContent(each.getValue());
        }
    }

    /** With {@code java}, a jar that can extract itself does so, since a cache gains far more then. */
    void writeTo(Path folder, File java) throws IOException, InterruptedException {
        Files.createDirectories(folder);
        Map<String, File> rest = new TreeMap<>(copies);
        if (launcher != null) {
            new JarOutputStream(Files.newOutputStream(folder.resolve(JAR)), launcher).close();
        } else if (java != null && canExtractItself(copies.get(JAR))) {
            extract(rest.remove(JAR), folder, java);
        }
        for (Map.Entry<String, File> each : packed.entrySet()) {
            writeJar(each.getValue().toPath(), folder.resolve(each.getKey()));
        }
        for (Map.Entry<String, File> each : rest.entrySet()) {
            try {
                Folders.copy(each.getValue().toPath(), folder.resolve(each.getKey()));
            } catch (FileAlreadyExistsException taken) {
                throw clash(each.getValue(), folder.relativize(new File(taken.getFile()).toPath()).toString());
            }
        }
    }

    private static Failure clash(File source, String name) {
        return new Failure("cannot add " + source + ", since the folder has another " + name + " already");
    }

    /** Any other jar would take no notice of the property, and start. */
    private static boolean canExtractItself(File jar) throws IOException {
        return Jars.names(jar).stream().anyMatch(name -> name.contains("-jarmode-tools"));
    }

    private static void extract(File jar, Path folder, File java) throws IOException, InterruptedException {
        List<String> output = new ArrayList<>();
        ProcessBuilder command = new ProcessBuilder(java.getPath(), "-Djarmode=tools", "-jar", jar.getAbsolutePath(),
                "extract", "--application-filename", JAR, "--destination", folder.toString());
        if (Programs.run(command, output::add) != 0) {
            throw new Failure("cannot extract " + jar + ": " + String.join(" ", output));
        }
    }

    /** With its folders, by which frameworks scan a package. */
    private static void writeJar(Path classes, Path file) throws IOException {
        Files.createDirectories(file.getParent());
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file))) {
            for (Path path : Folders.list(classes)) {
                if (Files.isRegularFile(path)) {
                    jar.putNextEntry(new ZipEntry(classes.relativize(path).toString()));
                    Files.copy(path, jar);
                } else if (!path.equals(classes)) {
                    jar.putNextEntry(new ZipEntry(classes.relativize(path) + "/"));
                }
            }
        }
    }
}
