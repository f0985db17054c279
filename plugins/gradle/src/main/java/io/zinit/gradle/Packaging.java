package io.zinit.gradle;

import java.util.Arrays;
import java.util.List;
import org.gradle.api.Project;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.plugins.JavaApplication;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.tasks.TaskContainer;

/** Tells a task what the project packages. Other plugins may add their tasks later, so those are looked for on demand. */
final class Packaging {
    private static final String QUARKUS = "quarkusBuild";

    /** The tasks that package an application with its libraries. The first that is enabled counts. */
    static final List<String> BUNDLERS = Arrays.asList(QUARKUS, "bootWar", "bootJar", "shadowJar");

    private Packaging() {}

    static void connect(Project project, ZinitTask task) {
        TaskContainer tasks = project.getTasks();
        task.getBundled().from(project.provider(
                () -> task.getJar().isPresent() || task.getMainClass().isPresent() ? project.files() : bundled(project)));
        task.getOwnJar().from(tasks.named(JavaPlugin.JAR_TASK_NAME));
        task.getOwnWar().from(project.provider(() -> isEnabled(tasks, "war") ? project.files(tasks.named("war")) : project.files()));
        task.getLibraries().from(project.getConfigurations().named(JavaPlugin.RUNTIME_CLASSPATH_CONFIGURATION_NAME));
        project.getPluginManager().withPlugin("application", plugin -> {
            JavaApplication application = project.getExtensions().getByType(JavaApplication.class);
            task.getApplicationMainClass().set(application.getMainClass());
            task.getApplicationJvmArgs().set(project.provider(application::getApplicationDefaultJvmArgs));
            task.getDistributed().from("src/dist");
        });
    }

    private static FileCollection bundled(Project project) {
        TaskContainer tasks = project.getTasks();
        String name = BUNDLERS.stream().filter(it -> isEnabled(tasks, it)).findFirst().orElse(null);
        if (!QUARKUS.equals(name)) {
            return name == null ? project.files() : project.files(tasks.named(name));
        }
        DirectoryProperty build = project.getLayout().getBuildDirectory();
        return project.files(project.fileTree(build.dir("quarkus-app")), project.fileTree(build, tree -> tree.include("*-runner.jar")))
                .builtBy(QUARKUS);
    }

    /** The output of one that is not may be an earlier build's. */
    private static boolean isEnabled(TaskContainer tasks, String name) {
        return tasks.getNames().contains(name) && tasks.getByName(name).getEnabled();
    }
}
