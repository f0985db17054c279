package io.zinit.plugin;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class HintsTest {
    @Test
    void flagsBecomeSettingsAndOtherTextStays() {
        Command command = new Command("fix", false);
        command.flag("timeout", "longestWait", null);
        command.flag("agent", "agent", null);
        command.flag("accept", "accept", null);
        String[][] lines = {
            {"no port within 2m (see --timeout)", "no port within 2m (see the setting 'longestWait')"},
            {"add --accept CLASS.", "add the setting 'accept' with CLASS."},
            {"add --agent readyport=PORT or ready=FILE", "add the setting 'agent' with readyport=PORT or ready=FILE"},
            {"add --agent warmup=FILE.", "add the setting 'warmup'."},
            {"started with --timeout=$1 --add-opens X", null},
            {"zinit run --agent window=1m -- java", null},
        };
        for (String[] line : lines) {
            assertEquals(line[1] == null ? line[0] : line[1], Hints.reword(line[0], command.settings));
        }
    }
}
