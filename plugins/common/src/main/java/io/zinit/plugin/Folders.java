package io.zinit.plugin;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whole trees of files. */
final class Folders {
    private Folders() {}

    /** With their dates, by which a JVM knows the jars of its cache. A link's target is copied in its place. */
    static void copy(Path from, Path to) throws IOException {
        for (Path source : files(from)) {
            Path target = to.resolve(from.relativize(source));
            Files.createDirectories(target.getParent());
            Files.copy(source, target, StandardCopyOption.COPY_ATTRIBUTES);
        }
    }

    static void delete(Path root) throws IOException {
        List<Path> paths = list(root);
        Collections.reverse(paths);
        for (Path path : paths) {
            Files.delete(path);
        }
    }

    /** Follows links. */
    static List<Path> files(Path root) throws IOException {
        return list(root, FileVisitOption.FOLLOW_LINKS).stream().filter(Files::isRegularFile).collect(Collectors.toList());
    }

    /** A folder comes before what it holds. */
    static List<Path> list(Path root, FileVisitOption... options) throws IOException {
        if (!Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
            return Collections.emptyList();
        }
        try (Stream<Path> paths = Files.walk(root, options)) {
            return paths.sorted().collect(Collectors.toList());
        }
    }
}
