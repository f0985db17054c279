package io.zinit.plugin;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.zip.ZipEntry;

/** Sums up a job's inputs in their order, so that a build can tell whether any has changed. */
final class Checksum {
    private final MessageDigest digest;

    Checksum() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException("every JVM has SHA-256", missing);
        }
    }

    void add(Object text) {
        digest.update((text + "\0").getBytes(StandardCharsets.UTF_8));
    }

    /** A file, a folder, or the lack of either. Dates do not count, nor do those in a jar, which many builds renew. */
    void addContent(File root) throws IOException {
        add(root.exists());
        for (Path file : Folders.files(root.toPath())) {
            add(root.toPath().relativize(file));
            List<ZipEntry> entries = Jars.entries(file.toFile());
            entries.forEach(entry -> add(entry.getName() + " " + entry.getSize() + " " + entry.getCrc()));
            if (entries.isEmpty()) {
                addBytes(file);
            }
        }
    }

    /** For what is large, and which no build writes. */
    void addSizeAndDate(File file) {
        add(file + " " + file.length() + " " + file.lastModified());
    }

    private void addBytes(Path file) throws IOException {
        byte[] buffer = new byte[1 << 16];
        try (InputStream input = Files.newInputStream(file)) {
            for (int count = input.read(buffer); count >= 0; count = input.read(buffer)) {
                digest.update(buffer, 0, count);
            }
        }
    }

    String finish() {
        return Base64.getEncoder().encodeToString(digest.digest());
    }
}
