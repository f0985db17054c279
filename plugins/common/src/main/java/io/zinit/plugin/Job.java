package io.zinit.plugin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** One run of the CLI that writes the folder. The settings are the plugins' of the same names, and null where unset. */
public abstract class Job {
    /** In the project's folder. */
    public static final String PLAN = "zinit.plan";

    public File project;
    public File java;
    public Application application;
    /** Whether the plugin was applied to many modules at once, of which this one may be a library. */
    public boolean isOneOfMany;
    /** Whether to keep the earlier build's folder if no input has changed. Gradle decides that by itself. */
    public boolean mayReuse;

    public boolean skip;
    public File warmup;
    public File from;
    public String agent;
    public String longestWait;
    public String shipAt;
    public List<String> jvmArgs = Collections.emptyList();
    public Map<String, String> environment = Collections.emptyMap();

    private String lastLine = "";

    Job() {}

    /** The CLI's command, with the flags that only it has. */
    abstract Command command();

    /** The files that it reads, but for the application, {@code from} and the warm-up file. */
    abstract List<File> inputs() throws IOException;

    abstract boolean buildsCache();

    /** Returns the working folder of the CLI, given the one that will be shipped. */
    abstract Path workingFolder(Path made) throws IOException;

    /** What to warn of if the folder may be shipped despite an exit code of 1, or else null. */
    abstract String shortfall();

    /**
     * Afterwards the folder is of this build, or has none of zinit's files.
     *
     * @param folder the folder to ship
     * @param info takes the lines of the log
     * @param warn takes warnings
     * @throws IOException if a file cannot be read or written
     * @throws InterruptedException if the build is cancelled
     */
    public final void writeTo(ShippedFolder folder, Consumer<String> info, Consumer<String> warn)
            throws IOException, InterruptedException {
        folder.withdraw();
        if (skip) {
            info.accept("zinit is skipped, so no folder is written");
            return;
        }
        if (Programs.hindrance() != null) {
            warn.accept(Programs.hindrance());
            return;
        }
        String whyNone = application.whyNone();
        if (whyNone != null) {
            if (!isOneOfMany || new File(project, PLAN).exists() || new File(project, RequestFile.USUAL).exists()) {
                throw new Failure(whyNone);
            }
            info.accept("zinit takes this module for a library, since " + whyNone.split(": ")[0]);
            return;
        }
        String inputs = checksum();
        if (mayReuse && folder.restore(inputs)) {
            info.accept("The folder to ship is up to date: " + folder.path);
        } else {
            make(folder, inputs, info, warn);
            info.accept("The folder to ship is " + folder.path);
        }
        List<String> others = folder.othersNames();
        if (!others.isEmpty()) {
            warn.accept("The folder also has files that zinit did not write, and left alone: " + others);
        }
    }

    /**
     * Tells a build whether anything has changed.
     *
     * @return a checksum of all that the folder is made of
     * @throws IOException if a file cannot be read
     */
    public final String checksum() throws IOException {
        if (skip || Programs.hindrance() != null || application.whyNone() != null) {
            return "";
        }
        Checksum checksum = new Checksum();
        checksum.addSizeAndDate(Programs.carrier());
        // A seal and a cache hold for one build of the JDK.
        File runtime = java.getCanonicalFile();
        checksum.addSizeAndDate(runtime);
        checksum.addSizeAndDate(new File(runtime.getParentFile(), "../lib/modules"));
        checksum.addContent(new File(runtime.getParentFile(), "../release"));
        wholeCommand().words().forEach(checksum::add);
        checksum.add(application.jvmArgs);
        checksum.add(new TreeMap<>(environment));
        application.layout().addTo(checksum);
        List<File> files = new ArrayList<>(inputs());
        if (from != null) {
            files.add(from);
        }
        if (warmup != null) {
            files.addAll(RequestFile.withCompanions(warmup));
        }
        for (File file : files) {
            checksum.addContent(file);
        }
        return checksum.finish();
    }

    private void make(ShippedFolder folder, String inputs, Consumer<String> info, Consumer<String> warn)
            throws IOException, InterruptedException {
        // Away from the project, whose path may hold characters that a JVM's options cannot.
        Path work = Files.createTempDirectory("zinit-build-");
        try {
            Path made = work.resolve("shipped");
            application.layout().writeTo(made, buildsCache() ? java : null);
            Path working = workingFolder(made);
            Command command = wholeCommand();
            command.flag("ship", null, made);
            List<String> words = command.words();
            words.add(0, Programs.unpack(work.resolve("cli")).toString());
            ProcessBuilder cli = new ProcessBuilder(words).directory(working.toFile());
            cli.environment().putAll(environment);
            int code = Programs.run(cli, line -> {
                String moved = line.replace(working.toString(), made.toString()).replace(made.toString(), folder.path.toString());
                lastLine = Hints.reword(moved, command.settings);
                info.accept(lastLine);
            });
            Path arguments = made.resolve(ShippedFolder.ARGUMENTS);
            if (!Files.exists(arguments) || code > 1 || (code == 1 && shortfall() == null)) {
                throw new Failure("zinit " + command.name + " failed, as the lines above explain. " + lastLine);
            }
            if (code == 1) {
                warn.accept(shortfall());
            }
            ArgumentFile.prepend(application.jvmArgs, arguments);
            folder.install(made, inputs);
        } finally {
            Folders.delete(work);
        }
    }

    private Command wholeCommand() {
        Command command = command();
        command.flag("ship-at", "shipAt", shipAt);
        command.flag("timeout", "longestWait", longestWait);
        command.flag("agent", "agent", agent);
        if (warmup != null) {
            command.flag("agent", "agent", "warmup=" + warmup.getPath().replace("%", "%%").replace(",", "%x2C"));
        }
        List<String> start = new ArrayList<>(Collections.singletonList(java.getPath()));
        start.addAll(application.jvmArgs);
        start.addAll(jvmArgs);
        start.addAll(Arrays.asList("-jar", Layout.JAR));
        command.java.addAll(0, start);
        return command;
    }
}
