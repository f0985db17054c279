package io.zinit.plugin;

import java.io.File;

/** {@code zinit build}, which runs none of the application. */
public final class Build extends Job {
    public String minShare;

    @Override
    Command command() {
        File recording = from == null ? new File(project, PLAN) : from;
        if (!recording.exists()) {
            throw new Failure(recording + " is missing: write it from production's profile with zinit list --plan --startup,"
                    + " or name a profile or a folder of profiles in 'from'");
        }
        Command command = new Command("build", true);
        command.arguments.add(recording.getAbsolutePath());
        command.inputs.add(recording);
        command.flag("min-share", "minShare", minShare);
        return command;
    }
}
