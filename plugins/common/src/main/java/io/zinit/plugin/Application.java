package io.zinit.plugin;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Collectors;

/** What a build has packaged, and the rules by which the whole application is found in that. */
public final class Application {
    /** Code that looks for its own web content knows a war by its name. */
    private static final String WAR = "app.war";

    /** The first of these jars and wars that has a main class is the application. */
    public List<File> archives = Collections.emptyList();
    /** The main class if none of them has one, or null. */
    public String mainClass;
    /** The project's own jar, or the folder of its classes if it has none. */
    public File own;
    /** Whether the build has merged the libraries into that jar, perhaps under other names. */
    public boolean isShaded;
    /** The runtime class path, in its order. */
    public List<File> libraries = Collections.emptyList();
    /** The project's war, or null. */
    public File war;
    /** Files and folders that go into the folder under their own names. */
    public List<File> extraFiles = Collections.emptyList();
    /** A folder whose content goes into the folder, or null. */
    public File distribution;
    /** The JVM's options that belong to the application, and so are shipped. */
    public List<String> jvmArgs = Collections.emptyList();

    /** Quarkus leaves the jars of an earlier build in another layout, but notes the present one, which is moved to the front. */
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

    /** Why nothing here can be started, or null if something can. */
    String whyNone() throws IOException {
        if (executable() != null) {
            return null;
        }
        if (mainClass == null) {
            String remedy = war == null
                    ? "package one first, or name it in 'jar', or set 'mainClass'"
                    : "a war needs a server, so set 'mainClass' to a class that starts one, or name its jar in 'jar'";
            return "there is no Main-Class in " + archives + ": " + remedy;
        }
        if (!own.exists()) {
            return own + " is missing: package it first";
        }
        String entry = mainClass.replace('.', '/') + ".class";
        for (File each : classPath()) {
            if (new File(each, entry).isFile() || Jars.names(each).contains(entry)) {
                return null;
            }
        }
        return "the main class " + mainClass + " is neither in " + own + " nor in its libraries";
    }

    Layout layout() throws IOException {
        Layout layout = new Layout();
        File executable = executable();
        if (executable == null) {
            Attributes manifest = new Attributes();
            manifest.put(Attributes.Name.MAIN_CLASS, mainClass);
            layout.launch(manifest, addClassPath(layout, classPath()));
        } else if (executable.getName().equals("quarkus-run.jar")) {
            // It names only a few of the files that it needs.
            for (File file : executable.getAbsoluteFile().getParentFile().listFiles()) {
                layout.copy(file, file.getName().equals(executable.getName()) ? Layout.JAR : file.getName());
            }
        } else {
            addExecutable(layout, executable);
        }
        if (war != null && (executable == null || !Jars.isWar(executable))) {
            layout.copy(war, WAR);
        }
        for (File file : extraFiles) {
            if (!file.exists()) {
                throw new Failure(file + " is missing, which 'extraFiles' names");
            }
            layout.copy(file, file.getName());
        }
        if (distribution != null) {
            layout.copy(distribution, "");
        }
        return layout;
    }

    private File executable() throws IOException {
        for (File archive : archives) {
            if (Jars.manifest(archive).containsKey(Attributes.Name.MAIN_CLASS)) {
                return archive;
            }
        }
        return null;
    }

    private List<File> classPath() {
        List<File> classPath = new ArrayList<>(libraries);
        classPath.add(0, own);
        return classPath;
    }

    private void addExecutable(Layout layout, File archive) throws IOException {
        Attributes manifest = Jars.manifest(archive);
        Map<String, File> named = namedBy(archive, manifest);
        named.forEach((name, file) -> layout.copy(file, name));
        List<File> lacking = new ArrayList<>(libraries);
        lacking.removeAll(named.values());
        // Spring Boot leaves some libraries out on purpose.
        boolean mayBeThin = archive.equals(own) && !isShaded && manifest.getValue("Start-Class") == null;
        boolean isThin = mayBeThin && !holdsAll(archive, lacking);
        if (!isThin && !Jars.isWar(archive)) {
            layout.copy(archive, Layout.JAR);
            return;
        }
        // At the top, from where its own Class-Path counts.
        String name = Jars.isWar(archive) ? WAR : "main.jar";
        layout.copy(archive, name);
        List<String> classPath = addClassPath(layout, isThin ? lacking : Collections.emptyList());
        classPath.add(0, name);
        layout.launch(manifest, classPath);
    }

    /** The files of a manifest's Class-Path, by their paths from the jar. */
    private Map<String, File> namedBy(File jar, Attributes manifest) throws IOException {
        Map<String, File> named = new LinkedHashMap<>();
        Path home = jar.toPath().toAbsolutePath().normalize().getParent();
        String entries = manifest.getValue(Attributes.Name.CLASS_PATH);
        for (String entry : entries == null ? new String[0] : entries.trim().split(" +")) {
            URI name = URI.create(entry);
            if (name.isAbsolute() || entry.startsWith("/")) {
                continue;
            }
            Path source = Paths.get(home.toUri().resolve(name)).normalize();
            if (!source.startsWith(home)) {
                throw new Failure(jar + " needs " + entry + ", which is outside its folder and cannot be shipped");
            }
            File file = ofThisBuild(jar, source.toFile());
            if (file.isFile()) {
                named.put(home.relativize(source).toString(), file);
            } else if (!source.equals(home)) { // The build's own folder holds much else.
                Folders.files(source).forEach(each -> named.putIfAbsent(home.relativize(each).toString(), each.toFile()));
            }
        }
        return named;
    }

    /** The copy of a library beside the project's jar may be an earlier build's, or nothing may have made it. */
    private File ofThisBuild(File jar, File copy) {
        List<File> same = libraries.stream().filter(it -> it.getName().equals(copy.getName())).collect(Collectors.toList());
        return jar.equals(own) && same.size() == 1 ? same.get(0) : copy;
    }

    /** Whether each library is nested in the jar, or merged into it. */
    private static boolean holdsAll(File jar, List<File> libraries) throws IOException {
        Set<String> held = Jars.names(jar);
        Set<String> nested = held.stream().map(name -> name.substring(name.lastIndexOf('/') + 1)).collect(Collectors.toSet());
        for (File library : libraries) {
            if (library.isDirectory() || !(nested.contains(library.getName()) || held.containsAll(keptByMerge(library)))) {
                return false;
            }
        }
        return true;
    }

    /** A library's classes, or its other files if it has none. */
    private static Set<String> keptByMerge(File library) throws IOException {
        Set<String> names = Jars.names(library);
        names.removeIf(name -> name.equals(JarFile.MANIFEST_NAME) || name.endsWith("module-info.class"));
        Set<String> classes = names.stream().filter(name -> name.endsWith(".class")).collect(Collectors.toSet());
        return classes.isEmpty() ? names : classes;
    }

    /** Returns the entries of a manifest's Class-Path. */
    private List<String> addClassPath(Layout layout, List<File> files) {
        List<String> entries = new ArrayList<>();
        for (File file : files) {
            // Two libraries may have files of one name.
            String name = "lib/" + entries.size() + "-" + file.getName().replaceAll("[^\\w.-]", "_");
            if (file.equals(own) && file.isDirectory()) {
                layout.pack(file, name + ".jar");
                entries.add(name + ".jar");
            } else if (file.exists()) {
                layout.copy(file, name);
                entries.add(file.isDirectory() ? name + "/" : name);
            }
        }
        return entries;
    }
}
