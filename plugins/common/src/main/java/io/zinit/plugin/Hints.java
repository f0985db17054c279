package io.zinit.plugin;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The CLI's advice names flags, and whoever reads a build's log has settings. */
final class Hints {
    /** A flag, and perhaps the beginning of its value, as in {@code --accept CLASS} or {@code --agent ready=FILE}. */
    private static final Pattern FLAG = Pattern.compile("(?<![\\w-])--([a-z-]+)(?![\\w=-])( warmup=FILE| (?=[A-Z]{2}|[a-z]+=))?");
    /** A command line that is to be typed as it stands. */
    private static final Pattern COMMAND = Pattern.compile("zinit [a-z]+ .* -- ");

    private Hints() {}

    /** {@code settings} has the name of each flag's setting. */
    static String reword(String line, Map<String, String> settings) {
        if (COMMAND.matcher(line).find()) {
            return line;
        }
        StringBuffer result = new StringBuffer();
        Matcher flag = FLAG.matcher(line);
        while (flag.find()) {
            String value = flag.group(2) == null ? "" : flag.group(2);
            String setting = value.contains("warmup") ? "warmup" : settings.get(flag.group(1));
            if (setting != null) {
                flag.appendReplacement(result, "the setting '" + setting + (value.equals(" ") ? "' with " : "'"));
            }
        }
        return flag.appendTail(result).toString();
    }
}
