package io.zinit.plugin;

import java.io.File;
import java.io.IOException;
import java.util.Collections;
import java.util.List;

/** {@code zinit fix}, which starts the application. */
public final class Fix extends Job {
    public boolean cache;
    public File requests;
    public File keep;
    public String request;
    public String ready;
    public String before;
    public String maxLate;
    public int runs;
    public List<String> accept = Collections.emptyList();
    public List<String> args = Collections.emptyList();

    @Override
    Command command() throws IOException {
        List<File> files = requestFiles();
        if (files.size() > 1) {
            throw new Failure("there are several files of requests, " + files + ": name one in 'requests'");
        }
        if (files.isEmpty() && request == null && (agent == null || !agent.contains("loadstart="))) {
            throw new Failure("there is no file of requests: write " + new File(project, RequestFile.USUAL)
                    + " with a line such as GET /orders/2, or name a file in 'requests'");
        }
        Command command = new Command("fix", cache);
        command.flag("runs", "runs", runs);
        command.flag("cache", "cache", cache ? "zinit.cache" : null);
        command.flag("from", "from", from);
        command.flag("keep", "keep", keep);
        command.flag("max-late", "maxLate", maxLate);
        command.flag("request", "request", inProject(request));
        command.flag("ready", "ready", inProject(ready));
        command.flag("before", "before", inProject(before));
        command.flag("requests", "requests", files);
        command.flag("accept", "accept", accept);
        command.java.addAll(args);
        for (File file : files) {
            command.inputs.addAll(RequestFile.withCompanions(file));
        }
        if (from != null) {
            command.inputs.add(from);
        }
        if (maxLate == null) {
            command.shortfall = "zinit's plan does no harm, but leaves much late. Set 'maxLate' to fail the build for that";
        }
        return command;
    }

    private List<File> requestFiles() throws IOException {
        if (requests != null) {
            return Collections.singletonList(requests);
        }
        return request == null ? RequestFile.find(project) : Collections.emptyList();
    }

    private String inProject(String script) {
        return script == null ? null : "cd '" + project.getPath().replace("'", "'\\''") + "' || exit\n" + script;
    }
}
