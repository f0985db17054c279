package io.zinit.plugin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** {@code zinit fix}, which starts the application. */
public final class Fix extends Job {
    public boolean cache;
    /** The one that is named, or else those that were found. */
    public List<File> requests = Collections.emptyList();
    public File keep;
    public String request;
    public String ready;
    public String before;
    public String maxLate;
    public int runs;
    public List<String> accept = Collections.emptyList();
    public List<String> args = Collections.emptyList();

    @Override
    Command command() {
        if (requests.size() > 1) {
            throw new Failure("there are several files of requests, " + requests + ": name one in 'requests'");
        }
        if (requests.isEmpty() && request == null && (agent == null || !agent.contains("loadstart="))) {
            throw new Failure("there is no file of requests: write " + new File(project, RequestFile.USUAL)
                    + " with a line such as GET /orders/2, or name a file in 'requests'");
        }
        Command command = new Command("fix");
        command.flag("runs", "runs", runs);
        command.flag("cache", "cache", cache ? "zinit.cache" : null);
        command.flag("from", "from", from);
        command.flag("keep", "keep", keep);
        command.flag("max-late", "maxLate", maxLate);
        command.flag("request", "request", inProject(request));
        command.flag("ready", "ready", inProject(ready));
        command.flag("before", "before", inProject(before));
        command.flag("requests", "requests", requests);
        command.flag("accept", "accept", accept);
        command.java.addAll(args);
        return command;
    }

    @Override
    List<File> inputs() throws IOException {
        List<File> files = new ArrayList<>();
        for (File each : requests) {
            files.addAll(RequestFile.withCompanions(each));
        }
        return files;
    }

    @Override
    boolean buildsCache() {
        return cache;
    }

    /** The application may write where it runs, and none of that must be shipped. */
    @Override
    Path workingFolder(Path made) throws IOException {
        Path tried = made.resolveSibling("tried");
        Folders.copy(made, tried);
        return tried;
    }

    @Override
    String shortfall() {
        return maxLate != null ? null : "zinit's plan does no harm, but leaves much late. Set 'maxLate' to fail the build for that";
    }

    private String inProject(String script) {
        return script == null ? null : "cd '" + project.getPath().replace("'", "'\\''") + "' || exit\n" + script;
    }
}
