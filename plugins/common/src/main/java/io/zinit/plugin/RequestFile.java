package io.zinit.plugin;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the file of requests where none is named. */
public final class RequestFile {
    static final String USUAL = "app.http";

    /** A body from a file, or a descriptor set. */
    private static final Pattern NAMED = Pattern.compile("(?m)^\\s*(?:<@?|(?:#|//)\\s*@descriptor-set)[ \\t]*([^<>\\s].*?)\\s*$");

    private RequestFile() {}

    /** With each file that it may read. */
    static List<File> withCompanions(File requests) throws IOException {
        List<File> files = new ArrayList<>();
        files.add(requests);
        files.add(new File(requests.getParentFile(), "http-client.env.json"));
        files.add(new File(requests.getParentFile(), "http-client.private.env.json"));
        if (requests.isFile()) {
            Matcher named = NAMED.matcher(new String(Files.readAllBytes(requests.toPath()), StandardCharsets.UTF_8));
            while (named.find()) {
                files.add(new File(requests.getParentFile(), named.group(1)));
            }
        }
        return files;
    }

    /** Those in the project's folder or under {@code src} that are called {@code app.http}, or else all {@code .http} files there. */
    public static List<File> find(File project) throws IOException {
        List<Path> paths = new ArrayList<>(Folders.list(project.toPath().resolve("src")));
        try (Stream<Path> own = Files.list(project.toPath())) {
            own.sorted().forEach(paths::add);
        }
        List<File> all = paths.stream()
                .map(Path::toFile)
                .filter(file -> file.getName().endsWith(".http") && file.isFile())
                .collect(Collectors.toList());
        List<File> usual = all.stream().filter(file -> file.getName().equals(USUAL)).collect(Collectors.toList());
        return usual.isEmpty() ? all : usual;
    }
}
