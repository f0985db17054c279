package io.zinit.plugin;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One run of the CLI. */
final class Command {
    final String name;
    final boolean buildsCache;
    final List<String> arguments = new ArrayList<>();
    /** What follows {@code --}. */
    final List<String> java = new ArrayList<>();
    /** The setting of each flag that has one, whether it is set or not. */
    final Map<String, String> settings = new HashMap<>();
    /** The files that it reads, but for the application. */
    final List<File> inputs = new ArrayList<>();
    /** What to warn of if the folder may be shipped despite an exit code of 1, or else null. */
    String shortfall;

    Command(String name, boolean buildsCache) {
        this.name = name;
        this.buildsCache = buildsCache;
    }

    /** A list repeats the flag, and null leaves it out. */
    void flag(String flag, String setting, Object value) {
        settings.put(flag, setting);
        if (value instanceof List) {
            ((List<?>) value).forEach(each -> flag(flag, setting, each));
        } else if (value != null) {
            arguments.add("--" + flag + "=" + value);
        }
    }

    List<String> words() {
        List<String> words = new ArrayList<>(arguments);
        words.add(0, name);
        words.add("--");
        words.addAll(java);
        return words;
    }
}
