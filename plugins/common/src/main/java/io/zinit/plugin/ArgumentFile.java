package io.zinit.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A file that {@code java} reads with {@code @}, and that has one argument on each line. */
final class ArgumentFile {
    private ArgumentFile() {}

    /** In front, so that the flags which were made for the cache win. An agent that is there already is not named twice. */
    static void prepend(List<String> arguments, Path file) throws IOException {
        List<String> lines = new ArrayList<>();
        arguments.forEach(argument -> lines.add(quoted(argument)));
        List<String> zinits = Files.readAllLines(file);
        lines.forEach(zinits::remove);
        lines.addAll(zinits);
        Files.write(file, lines);
    }

    /** A plain word stays as it is, so that {@code $(cat jvm.args)} serves JDK 8. */
    private static String quoted(String argument) {
        if (argument.matches("[^\\s\"'\\\\#]+")) {
            return argument;
        }
        return '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n").replace("\r", "\\r") + '"';
    }
}
