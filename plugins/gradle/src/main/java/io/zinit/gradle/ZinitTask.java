package io.zinit.gradle;

import io.zinit.plugin.Application;
import io.zinit.plugin.Failure;
import io.zinit.plugin.Job;
import io.zinit.plugin.ShippedFolder;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.Directory;
import org.gradle.api.file.ProjectLayout;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFile;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Nested;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.jvm.toolchain.JavaLauncher;
import org.gradle.work.DisableCachingByDefault;

/** What the tasks that write {@code build/zinit} share. The settings are those of the Maven plugin. */
@DisableCachingByDefault(because = "the folder also rests on the machine, and on the services around the build")
public abstract class ZinitTask extends DefaultTask {
    @Inject
    protected abstract ProjectLayout getLayout();

    @Nested
    public abstract Property<JavaLauncher> getJavaLauncher();

    /**
     * Has what Gradle's own inputs miss: the JDK's build, the order of the class path, and the files that other files
     * name. Gradle would look for a collection of those while it configures, and so drop that cache.
     */
    @Input
    protected String getChecksum() throws IOException {
        try {
            return configuredJob().checksum();
        } catch (Failure failure) {
            // The action reports it, once it has withdrawn the folder.
            return failure.getMessage();
        }
    }

    /** What a plugin has packaged with its libraries. */
    @InputFiles
    @PathSensitive(PathSensitivity.RELATIVE)
    protected abstract ConfigurableFileCollection getBundled();

    @InputFiles
    @PathSensitive(PathSensitivity.NAME_ONLY)
    protected abstract ConfigurableFileCollection getOwnJar();

    @InputFiles
    @PathSensitive(PathSensitivity.NAME_ONLY)
    protected abstract ConfigurableFileCollection getOwnWar();

    @InputFiles
    @PathSensitive(PathSensitivity.NAME_ONLY)
    protected abstract ConfigurableFileCollection getLibraries();

    @Input
    @Optional
    protected abstract Property<String> getApplicationMainClass();

    @Input
    protected abstract ListProperty<String> getApplicationJvmArgs();

    /** The folder whose content the application plugin adds to its distribution. */
    @InputFiles
    @PathSensitive(PathSensitivity.RELATIVE)
    protected abstract ConfigurableFileCollection getDistributed();

    @Input
    protected abstract Property<Boolean> getOneOfMany();

    @InputFile
    @Optional
    @PathSensitive(PathSensitivity.NAME_ONLY)
    public abstract RegularFileProperty getJar();

    @Input
    @Optional
    public abstract Property<String> getMainClass();

    @InputFiles
    @PathSensitive(PathSensitivity.RELATIVE)
    public abstract ConfigurableFileCollection getExtraFiles();

    @InputFiles
    @Optional
    @PathSensitive(PathSensitivity.NAME_ONLY)
    public abstract RegularFileProperty getWarmup();

    @InputFiles
    @Optional
    @PathSensitive(PathSensitivity.NONE)
    public abstract RegularFileProperty getFrom();

    @Input
    public abstract Property<Boolean> getSkip();

    @Input
    @Optional
    public abstract Property<String> getAgent();

    @Input
    @Optional
    public abstract Property<String> getLongestWait();

    @Input
    @Optional
    public abstract Property<String> getShipAt();

    @Input
    public abstract ListProperty<String> getJvmArgs();

    @Input
    public abstract MapProperty<String, String> getEnvironment();

    @OutputDirectory
    public Provider<Directory> getFolder() {
        return getLayout().getBuildDirectory().dir("zinit");
    }

    /** With the settings that only this task has. */
    abstract Job job();

    @TaskAction
    public void run() throws IOException, InterruptedException {
        configuredJob().writeTo(new ShippedFolder(buildFolder()), getLogger()::lifecycle, getLogger()::warn);
    }

    private File buildFolder() {
        return getLayout().getBuildDirectory().get().getAsFile();
    }

    private Job configuredJob() throws IOException {
        Job job = job();
        job.project = getLayout().getProjectDirectory().getAsFile();
        job.java = getJavaLauncher().get().getExecutablePath().getAsFile();
        job.application = application();
        job.isOneOfMany = getOneOfMany().get() && !getApplicationMainClass().isPresent();
        job.skip = getSkip().get();
        job.warmup = getWarmup().getAsFile().getOrNull();
        job.from = getFrom().getAsFile().getOrNull();
        job.agent = getAgent().getOrNull();
        job.longestWait = getLongestWait().getOrNull();
        job.shipAt = getShipAt().getOrNull();
        job.jvmArgs = getJvmArgs().get();
        job.environment = getEnvironment().get();
        return job;
    }

    private Application application() throws IOException {
        Application application = new Application();
        application.own = getOwnJar().getSingleFile();
        application.war = getOwnWar().isEmpty() ? null : getOwnWar().getSingleFile();
        application.isShaded = getBundled().contains(application.own);
        application.libraries = new ArrayList<>(getLibraries().getFiles());
        application.archives = archives(application);
        application.mainClass = getMainClass().orElse(getApplicationMainClass()).getOrNull();
        application.jvmArgs = getApplicationJvmArgs().get();
        application.extraFiles = new ArrayList<>(getExtraFiles().getFiles());
        application.distribution = getDistributed().isEmpty() ? null : getDistributed().getSingleFile();
        return application;
    }

    private List<File> archives(Application application) throws IOException {
        List<File> archives = new ArrayList<>(getBundled().getFiles());
        // Of a folder's jars only the launcher counts, since a library may have a main class too.
        if (archives.size() > 1) {
            archives.removeIf(jar -> !jar.getName().equals("quarkus-run.jar") && !jar.getName().endsWith("-runner.jar"));
            Application.preferPresent(archives, buildFolder());
        }
        if (getJar().isPresent()) {
            archives.add(getJar().getAsFile().get());
        } else if (!getMainClass().isPresent() && !getApplicationMainClass().isPresent()) {
            // The application plugin's start script takes no notice of a manifest either.
            if (application.war != null) {
                archives.add(application.war);
            }
            archives.add(application.own);
        }
        return archives;
    }
}
