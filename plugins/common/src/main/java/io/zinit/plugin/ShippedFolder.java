package io.zinit.plugin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The folder to ship, and beside it an index of the files that zinit put there. It touches no others.
 *
 * <p>{@code jvm.args} goes first and comes last, so a folder that has it is whole.
 */
public final class ShippedFolder {
    static final String ARGUMENTS = "jvm.args";

    final Path path;
    /** The names of zinit's files. */
    private final Path index;
    /** The checksum of the inputs and of the files that came of them. */
    private final Path stamp;
    /** Where those files wait while it is not known that they are of this build. */
    private final Path aside;

    /** {@code build} is the folder that the build writes to. */
    public ShippedFolder(File build) {
        path = build.toPath().resolve("zinit");
        Path state = build.toPath().resolve("zinit-state");
        index = state.resolve("files");
        stamp = state.resolve("stamp");
        aside = state.resolve("aside");
    }

    /** Takes zinit's files out of the folder, so that no image gets an older application. */
    public void withdraw() throws IOException {
        // A whole folder without an index is of an older plugin, which left nothing of others there.
        if (!Files.exists(index) && namesIn(path).containsAll(Arrays.asList(ARGUMENTS, Layout.JAR, "libzinit.so"))) {
            writeIndex(namesIn(path));
        }
        List<String> names = ownNames();
        Collections.reverse(names);
        for (String name : names) {
            if (Files.isRegularFile(path.resolve(name)) && !Files.exists(aside.resolve(name))) {
                move(name, path, aside);
                prune(path.resolve(name).getParent());
            }
        }
        prune(path);
    }

    /** Puts the withdrawn files back if they came of these inputs, and nobody has changed them. */
    boolean restore(String inputs) throws IOException {
        if (!Files.exists(stamp) || !Files.readAllLines(stamp).equals(stampOf(inputs))) {
            return false;
        }
        moveIn();
        return true;
    }

    /** Takes the place of the withdrawn files. */
    void install(Path made, String inputs) throws IOException {
        Files.deleteIfExists(stamp);
        writeIndex(Collections.emptyList());
        Folders.delete(aside);
        Folders.copy(made, aside);
        writeIndex(namesIn(aside));
        Files.write(stamp, stampOf(inputs));
        moveIn();
    }

    List<String> othersNames() throws IOException {
        List<String> names = namesIn(path);
        names.removeAll(ownNames());
        return names;
    }

    private void moveIn() throws IOException {
        List<String> names = ownNames();
        for (String name : names) {
            if (Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new Failure("zinit did not write " + path.resolve(name) + ", and will not replace it: move it away");
            }
        }
        for (String name : names) {
            move(name, aside, path);
        }
    }

    private List<String> stampOf(String inputs) throws IOException {
        Checksum files = new Checksum();
        ownNames().forEach(name -> files.addSizeAndDate(aside.resolve(name).toFile()));
        return Collections.singletonList(inputs + files.finish());
    }

    private List<String> ownNames() throws IOException {
        return Files.exists(index) ? Files.readAllLines(index) : new ArrayList<>();
    }

    private void writeIndex(List<String> names) throws IOException {
        Files.createDirectories(index.getParent());
        Files.write(index, names);
    }

    /** Removes the folders that have become empty, which are the only ones that can be deleted. */
    private void prune(Path folder) {
        if (folder.startsWith(path) && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS) && folder.toFile().delete()) {
            prune(folder.getParent());
        }
    }

    private static List<String> namesIn(Path folder) throws IOException {
        Path real = Files.exists(folder) ? folder.toRealPath() : folder;
        return Folders.list(real).stream()
                .filter(Files::isRegularFile)
                .map(file -> real.relativize(file).toString())
                .sorted(Comparator.comparing(ARGUMENTS::equals))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static void move(String name, Path from, Path to) throws IOException {
        Files.createDirectories(to.resolve(name).getParent());
        Files.move(from.resolve(name), to.resolve(name));
    }
}
