package io.zinit;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** The jar's native library, copied into a new folder that only this user can enter. */
final class UnpackedLibrary implements AutoCloseable {
    private static final String NAME = "libzinit.so";
    private static final String WARMUP = "libzinit-warmup.so";

    private final Path folder;

    private UnpackedLibrary(Path folder) {
        this.folder = folder;
    }

    static UnpackedLibrary under(Path parent) throws IOException {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch");
        try (InputStream library = carried(NAME)) {
            if (library == null || !"Linux".equals(system)) {
                throw new IOException("this zinit.jar has no library for " + system + " on " + processor);
            }
            UnpackedLibrary unpacked = new UnpackedLibrary(createPrivateFolder(parent.toAbsolutePath()));
            try {
                Files.copy(library, unpacked.file());
            } catch (IOException diskFull) {
                unpacked.close();
                throw diskFull;
            }
            return unpacked;
        }
    }

    /** Puts the warm-up library beside it. Where the jar has none, the agent says so. */
    void addWarmup() throws IOException {
        try (InputStream library = carried(WARMUP)) {
            if (library != null) {
                Files.copy(library, folder.resolve(WARMUP));
            }
        }
    }

    private static InputStream carried(String name) {
        return UnpackedLibrary.class.getResourceAsStream("linux-" + System.getProperty("os.arch") + "/" + name);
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

    Path file() {
        return folder.resolve(NAME);
    }

    /** A loaded library stays mapped after its file is gone, so nothing is left even by a SIGKILL. */
    @Override
    public void close() throws IOException {
        Files.deleteIfExists(file());
        Files.deleteIfExists(folder.resolve(WARMUP));
        Files.delete(folder);
    }
}
