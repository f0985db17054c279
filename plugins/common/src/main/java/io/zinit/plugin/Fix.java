package io.zinit.plugin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One run of {@code zinit fix}. The fields are the plugins' settings of the same names, and null where unset. */
public final class Fix {
    public boolean skip;
    public boolean cache;
    public List<File> requests;
    public File warmup;
    public File from;
    public File keep;
    public String agent;
    public String request;
    public String ready;
    public String before;
    public String maxLate;
    public String longestWait;
    public String shipAt;
    public int runs;
    public List<String> accept;
    public List<String> jvmArgs;
    public List<String> args;
    public Map<String, String> environment;

    private final File project;
    private final File java;
    private final Application application;
    private String lastLine = "";

    public Fix(File project, File java, Application application) {
        this.project = project;
        this.java = java;
        this.application = application;
    }

    /** Afterwards {@code folder} is of this build or gone, so that no image gets an older application. */
    public void writeTo(Path folder, Consumer<String> info, Consumer<String> warn)
            throws IOException, InterruptedException {
        Folders.delete(folder);
        if (skip) {
            info.accept("zinit is skipped, so no folder is written");
            return;
        }
        if (Programs.hindrance() != null) {
            warn.accept(Programs.hindrance());
            return;
        }
        // Away from the project, whose path may hold characters that a JVM's options cannot.
        Path work = Files.createTempDirectory("zinit-build-");
        try {
            // The application may write where it runs, and none of that must be shipped.
            Path shipped = work.resolve("shipped");
            Path tried = work.resolve("tried");
            List<String> command = command(Programs.unpack(work.resolve("cli")), shipped);
            application.layOut(shipped, cache ? java : null);
            Folders.copy(shipped, tried);
            ProcessBuilder fix = new ProcessBuilder(command).directory(tried.toFile());
            fix.environment().putAll(environment);
            int code = Programs.run(fix, line -> {
                lastLine = line;
                info.accept(line.replace(tried.toString(), folder.toString()));
            });
            boolean isWhole = Files.exists(shipped.resolve("jvm.args"));
            if (!isWhole || code > 1 || (code == 1 && maxLate != null)) {
                throw new Failure("zinit fix failed, as the lines above explain. " + lastLine);
            }
            if (code == 1) {
                warn.accept("zinit's plan does no harm, but leaves much late. Set 'maxLate' to fail the build for that");
            }
            Folders.copy(shipped, folder);
            info.accept("The folder to ship is " + folder);
        } finally {
            Folders.delete(work);
        }
    }

    private List<String> command(Path cli, Path shipped) {
        if (requests.size() > 1) {
            throw new Failure("there are several files of requests, " + requests + ": name one in 'requests'");
        }
        if (requests.isEmpty() && request == null && (agent == null || !agent.contains("loadstart="))) {
            throw new Failure("there is no file of requests: write " + new File(project, "app.http")
                    + " with a line such as GET /orders/2, or name a file in 'requests'");
        }
        List<String> command = new ArrayList<>(Arrays.asList(cli.toString(), "fix"));
        add(command, "ship", shipped);
        add(command, "ship-at", shipAt);
        add(command, "runs", runs);
        add(command, "cache", cache ? "zinit.cache" : null);
        add(command, "from", from);
        add(command, "keep", keep);
        add(command, "max-late", maxLate);
        add(command, "timeout", longestWait);
        add(command, "request", inProject(request));
        add(command, "ready", inProject(ready));
        add(command, "before", inProject(before));
        add(command, "agent", agent);
        if (warmup != null) {
            add(command, "agent", "warmup=" + warmup.getPath().replace("%", "%%").replace(",", "%x2C"));
        }
        requests.forEach(file -> add(command, "requests", file));
        accept.forEach(glob -> add(command, "accept", glob));
        command.addAll(Arrays.asList("--", java.getPath()));
        command.addAll(jvmArgs);
        command.addAll(Arrays.asList("-jar", Application.JAR));
        command.addAll(args);
        return command;
    }

    private static void add(List<String> command, String flag, Object value) {
        if (value != null) {
            command.add("--" + flag + "=" + value);
        }
    }

    private String inProject(String script) {
        return script == null ? null : "cd '" + project.getPath().replace("'", "'\\''") + "' || exit\n" + script;
    }
}
