package io.zinit.plugin;

import java.io.File;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;

/** {@code zinit build}, which runs none of the application. */
public final class Build extends Job {
    public String minShare;

    @Override
    Command command() {
        if (!from.exists()) {
            throw new Failure(from + " is missing: write it from production's profile with zinit list --plan --startup,"
                    + " or name a profile or a folder of profiles in 'from'");
        }
        Command command = new Command("build");
        command.operand(from.getAbsolutePath());
        command.flag("min-share", "minShare", minShare);
        return command;
    }

    @Override
    List<File> inputs() {
        return Collections.emptyList();
    }

    @Override
    boolean buildsCache() {
        return true;
    }

    @Override
    Path workingFolder(Path made) {
        return made;
    }

    @Override
    String shortfall() {
        return null;
    }
}
