package io.zinit.plugin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The CLI's arguments. */
final class Command {
    final String name;
    /** What follows {@code --}. */
    final List<String> java = new ArrayList<>();
    /** The setting of each flag that has one, whether it is set or not. */
    final Map<String, String> settings = new HashMap<>();

    private final List<String> arguments = new ArrayList<>();

    Command(String name) {
        this.name = name;
    }

    void operand(Object value) {
        arguments.add(value.toString());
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
