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

    /** The CLI's command, with the flags and the inputs that only it has. */
    abstract Command command() throws IOException;

    /** Afterwards the folder is of this build, or has none of zinit's files. */
    public final void writeTo(ShippedFolder folder, Consumer<String> info, Consumer<String> warn)
            throws IOException, InterruptedException {
        folder.withdraw();
        if (skip) {
            info.accept("zinit is skipped, so no folder is written");
            return;
        }
        if (Programs.whyUnsupported() != null) {
            warn.accept(Programs.whyUnsupported());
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

    /** Of all that the folder is made of, so that a build can tell whether anything has changed. */
    public final String checksum() throws IOException {
        if (skip || Programs.whyUnsupported() != null || application.whyNone() != null) {
            return "";
        }
        Checksum checksum = new Checksum();
        checksum.addSizeAndDate(Programs.pluginJar());
        // A seal and a cache hold for one build of the JDK.
        File runtime = java.getCanonicalFile();
        checksum.addSizeAndDate(runtime);
        checksum.addSizeAndDate(new File(runtime.getParentFile(), "../lib/modules"));
        checksum.addContent(new File(runtime.getParentFile(), "../release"));
        Command command = wholeCommand();
        command.words().forEach(checksum::add);
        checksum.add(application.jvmArgs);
        checksum.add(new TreeMap<>(environment));
        application.layout().addTo(checksum);
        for (File file : command.inputs) {
            checksum.addContent(file);
        }
        return checksum.finish();
    }

    private void make(ShippedFolder folder, String inputs, Consumer<String> info, Consumer<String> warn)
            throws IOException, InterruptedException {
        // Away from the project, whose path may hold characters that a JVM's options cannot.
        Path work = Files.createTempDirectory("zinit-build-");
        try {
            Command command = wholeCommand();
            Path made = work.resolve("shipped");
            application.layout().writeTo(made, command.buildsCache ? java : null);
            // A JVM may write where it runs, and none of that must be shipped.
            Path working = work.resolve("working");
            Folders.copy(made, working);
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
            if (!Files.exists(arguments) || code > 1 || (code == 1 && command.shortfall == null)) {
                throw new Failure("zinit " + command.name + " failed, as the lines above explain. " + lastLine);
            }
            if (code == 1) {
                warn.accept(command.shortfall);
            }
            ArgumentFile.prepend(application.jvmArgs, arguments);
            folder.install(made, inputs);
        } finally {
            Folders.delete(work);
        }
    }

    private Command wholeCommand() throws IOException {
        Command command = command();
        command.flag("ship-at", "shipAt", shipAt);
        command.flag("timeout", "longestWait", longestWait);
        command.flag("agent", "agent", agent);
        if (warmup != null) {
            command.flag("agent", "agent", "warmup=" + warmup.getPath().replace("%", "%%").replace(",", "%x2C"));
            command.inputs.addAll(RequestFile.withCompanions(warmup));
        }
        List<String> start = new ArrayList<>(Collections.singletonList(java.getPath()));
        start.addAll(application.jvmArgs);
        start.addAll(jvmArgs);
        start.addAll(Arrays.asList("-jar", Layout.JAR));
        command.java.addAll(0, start);
        return command;
    }
}
