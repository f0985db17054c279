package io.zinit.gradle;

import io.zinit.plugin.Application;
import io.zinit.plugin.Fix;
import io.zinit.plugin.RequestFile;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.Directory;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.ProjectLayout;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFile;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Nested;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.jvm.toolchain.JavaLauncher;
import org.gradle.work.DisableCachingByDefault;

/** Runs {@code zinit fix} on the packaged application. The settings are those of the Maven plugin. */
@DisableCachingByDefault(because = "a proof also rests on the data and the services around the build")
public abstract class ZinitFix extends DefaultTask {
    @Inject
    protected abstract ProjectLayout getLayout();

    @Nested
    public abstract Property<JavaLauncher> getJavaLauncher();

    /** A seal and a cache hold for one build of the JDK, and the launcher counts only its major version. */
    @Input
    protected Provider<String> getJdkBuild() {
        return getJavaLauncher().map(it -> it.getMetadata().getVendor() + " " + it.getMetadata().getJavaRuntimeVersion());
    }

    @InputFiles
    @PathSensitive(PathSensitivity.RELATIVE)
    protected abstract ConfigurableFileCollection getPackaged();

    @InputFiles
    @PathSensitive(PathSensitivity.NAME_ONLY)
    protected abstract ConfigurableFileCollection getClassPath();

    @Input
    @Optional
    protected abstract Property<String> getApplicationMainClass();

    @InputFile
    @Optional
    @PathSensitive(PathSensitivity.NAME_ONLY)
    public abstract RegularFileProperty getJar();

    @Input
    @Optional
    public abstract Property<String> getMainClass();

    @Internal("an input by way of the request files")
    public abstract RegularFileProperty getRequests();

    @Internal("an input by way of the request files")
    public abstract RegularFileProperty getWarmup();

    /** Not a collection of files, since Gradle would look for those while it configures, and so drop that cache. */
    @Input
    protected String getRequestFiles() throws IOException {
        File warmup = getWarmup().getAsFile().getOrNull();
        List<File> warmups = warmup == null ? Collections.emptyList() : Collections.singletonList(warmup);
        return RequestFile.checksums(requests()) + " " + RequestFile.checksums(warmups);
    }

    @InputFile
    @Optional
    @PathSensitive(PathSensitivity.NONE)
    public abstract RegularFileProperty getFrom();

    @Internal("it changes nothing that is shipped")
    public abstract DirectoryProperty getKeep();

    @Input
    public abstract Property<Boolean> getSkip();

    @Input
    public abstract Property<Boolean> getCache();

    @Input
    public abstract Property<Integer> getRuns();

    @Input
    @Optional
    public abstract Property<String> getAgent();

    @Input
    @Optional
    public abstract Property<String> getRequest();

    @Input
    @Optional
    public abstract Property<String> getReady();

    @Input
    @Optional
    public abstract Property<String> getBefore();

    @Input
    @Optional
    public abstract Property<String> getMaxLate();

    @Input
    @Optional
    public abstract Property<String> getLongestWait();

    @Input
    @Optional
    public abstract Property<String> getShipAt();

    @Input
    public abstract ListProperty<String> getAccept();

    @Input
    public abstract ListProperty<String> getJvmArgs();

    @Input
    public abstract ListProperty<String> getArgs();

    @Input
    public abstract MapProperty<String, String> getEnvironment();

    @OutputDirectory
    public Provider<Directory> getFolder() {
        return getLayout().getBuildDirectory().dir("zinit");
    }

    @TaskAction
    public void run() throws IOException, InterruptedException {
        Fix fix = new Fix(projectFolder(), getJavaLauncher().get().getExecutablePath().getAsFile(), application());
        fix.skip = getSkip().get();
        fix.cache = getCache().get();
        fix.requests = requests();
        fix.warmup = getWarmup().getAsFile().getOrNull();
        fix.from = getFrom().getAsFile().getOrNull();
        fix.keep = getKeep().getAsFile().getOrNull();
        fix.agent = getAgent().getOrNull();
        fix.request = getRequest().getOrNull();
        fix.ready = getReady().getOrNull();
        fix.before = getBefore().getOrNull();
        fix.maxLate = getMaxLate().getOrNull();
        fix.longestWait = getLongestWait().getOrNull();
        fix.shipAt = getShipAt().getOrNull();
        fix.runs = getRuns().get();
        fix.accept = getAccept().get();
        fix.jvmArgs = getJvmArgs().get();
        fix.args = getArgs().get();
        fix.environment = getEnvironment().get();
        fix.writeTo(getFolder().get().getAsFile().toPath(), getLogger()::lifecycle, getLogger()::warn);
    }

    private File projectFolder() {
        return getLayout().getProjectDirectory().getAsFile();
    }

    private List<File> requests() throws IOException {
        if (getRequests().isPresent()) {
            return Collections.singletonList(getRequests().getAsFile().get());
        }
        return getRequest().isPresent() ? Collections.emptyList() : RequestFile.candidates(projectFolder());
    }

    private Application application() throws IOException {
        List<File> jars = new ArrayList<>(getPackaged().getFiles());
        // Of a folder's jars only the launcher counts, since a library may have a main class too.
        if (jars.size() > 1) {
            jars.removeIf(jar -> !jar.getName().equals("quarkus-run.jar") && !jar.getName().endsWith("-runner.jar"));
            Application.preferPresent(jars, getLayout().getBuildDirectory().get().getAsFile());
        }
        if (getJar().isPresent()) {
            jars.add(getJar().getAsFile().get());
        }
        String mainClass = getMainClass().orElse(getApplicationMainClass()).getOrNull();
        return new Application(jars, mainClass, new ArrayList<>(getClassPath().getFiles()));
    }
}
