package io.zinit.plugin;

import java.io.File;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads jars and wars without unpacking them. */
final class Jars {
    private Jars() {}

    /** Empty if the build has not made that file. */
    static Attributes manifest(File file) throws IOException {
        if (!file.isFile()) {
            return new Attributes();
        }
        try (JarFile jar = new JarFile(file, false)) {
            Manifest manifest = jar.getManifest();
            return manifest == null ? new Attributes() : manifest.getMainAttributes();
        } catch (ZipException damaged) {
            throw new Failure(file + " is no jar: " + damaged.getMessage());
        }
    }

    /** Without folders. A class path may also name what is no archive, which has none. */
    static List<ZipEntry> entries(File file) throws IOException {
        if (!file.isFile()) {
            return Collections.emptyList();
        }
        try (ZipFile zip = new ZipFile(file)) {
            return zip.stream().filter(entry -> !entry.isDirectory()).collect(Collectors.toList());
        } catch (ZipException other) {
            return Collections.emptyList();
        }
    }

    static Set<String> names(File file) throws IOException {
        return entries(file).stream().map(ZipEntry::getName).collect(Collectors.toSet());
    }

    static boolean isWar(File file) {
        return file.getName().endsWith(".war");
    }
}
