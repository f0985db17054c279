package io.zinit;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** The jar's native libraries, copied into a new folder that only this user can enter. */
final class UnpackedLibraries implements AutoCloseable {
    static final String AGENT = "libzinit.so";
    static final String WARMUP = "libzinit-warmup.so";
    private static final String PLATFORM = "linux-" + System.getProperty("os.arch") + "/";

    private final Path folder;

    UnpackedLibraries(Path parent) throws IOException {
        String system = System.getProperty("os.name");
        if (!"Linux".equals(system) || UnpackedLibraries.class.getResource(PLATFORM + AGENT) == null) {
            throw new IOException("this zinit.jar has no library for " + system + " on " + System.getProperty("os.arch"));
        }
        folder = createPrivateFolder(parent.toAbsolutePath());
    }

    /** Returns the copy's path. Where the jar has no warm-up library, the agent says so. */
    Path add(String name) throws IOException {
        try (InputStream library = UnpackedLibraries.class.getResourceAsStream(PLATFORM + name)) {
            if (library != null) {
                Files.copy(library, folder.resolve(name));
            }
        }
        return folder.resolve(name);
    }

    /**
     * Files.createTempDirectory would start SecureRandom, and with it fix the security providers before
     * the application has configured them. A name that can be guessed is safe: creation fails if it exists.
     */
    private static Path createPrivateFolder(Path parent) throws IOException {
        while (true) {
            try {
                return Files.createDirectory(
                        parent.resolve("zinit-" + Long.toHexString(System.nanoTime())),
                        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            } catch (FileAlreadyExistsException taken) {
                Thread.yield();
            }
        }
    }

    /** A loaded library stays mapped after its file is gone, so nothing is left even by a SIGKILL. */
    @Override
    public void close() throws IOException {
        Files.deleteIfExists(folder.resolve(AGENT));
        Files.deleteIfExists(folder.resolve(WARMUP));
        Files.delete(folder);
    }
}
