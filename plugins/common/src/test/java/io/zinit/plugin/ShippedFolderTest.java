package io.zinit.plugin;

import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippedFolderTest {
    @TempDir
    Path build;

    private ShippedFolder folder;

    @BeforeEach
    void open() {
        folder = new ShippedFolder(build.toFile());
    }

    @Test
    void onlyZinitsOwnFilesAreWithdrawnOrReplaced() throws IOException {
        ship("jvm.args", "lib/old.jar");
        write(folder.path, "lib/mine.jar", "notes");
        ship("jvm.args", "lib/new.jar");
        assertEquals(asList("jvm.args", "lib/mine.jar", "lib/new.jar", "notes"), names());
        assertEquals(asList("lib/mine.jar", "notes"), folder.othersNames());

        assertTrue(assertThrows(Failure.class, () -> ship("jvm.args", "notes")).getMessage().contains("did not write"));
        folder.withdraw();
        assertEquals(asList("lib/mine.jar", "notes"), names());
    }

    @Test
    void theFolderComesBackOnlyForTheSameInputsAndUnchanged() throws IOException {
        ship("app.jar", "jvm.args");
        folder.withdraw();
        folder.withdraw();
        assertFalse(Files.exists(folder.path));
        assertFalse(folder.restore("other inputs"));
        assertTrue(folder.restore("inputs"));
        assertEquals(asList("app.jar", "jvm.args"), names());

        Files.write(folder.path.resolve("app.jar"), singletonList("edited"));
        folder.withdraw();
        assertFalse(folder.restore("inputs"));
    }

    @Test
    void aFolderWithoutARecordIsWithdrawnOnlyIfItIsAWholeOne() throws IOException {
        write(folder.path, "jvm.args");
        folder.withdraw();
        assertEquals(singletonList("jvm.args"), names());
        write(folder.path, "app.jar", "libzinit.so", "lib/old.jar");
        folder.withdraw();
        assertFalse(Files.exists(folder.path));
    }

    private void ship(String... names) throws IOException {
        Path made = Files.createTempDirectory(build, "made");
        write(made, names);
        folder.withdraw();
        folder.install(made, "inputs");
    }

    private List<String> names() throws IOException {
        return Folders.files(folder.path).stream().map(it -> folder.path.relativize(it).toString()).collect(Collectors.toList());
    }

    private static void write(Path root, String... names) throws IOException {
        for (String name : names) {
            Files.createDirectories(root.resolve(name).getParent());
            Files.write(root.resolve(name), new byte[0]);
        }
    }
}
