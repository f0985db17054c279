package io.zinit.gradle;

import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.plugins.JavaApplication;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.plugins.JavaPluginExtension;
import org.gradle.api.tasks.TaskContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.jvm.toolchain.JavaToolchainService;

/** Adds the task {@code zinitFix}, and makes it a part of {@code build}. */
public final class ZinitPlugin implements Plugin<Project> {
    @Override
    public void apply(Project project) {
        project.getPluginManager().apply(JavaPlugin.class);
        TaskProvider<ZinitFix> fix = project.getTasks().register("zinitFix", ZinitFix.class, task -> {
            task.setGroup("build");
            task.setDescription("Makes and proves zinit's plan, and writes all that production needs to build/zinit.");
            // Tests may want the service's port.
            task.mustRunAfter("check");
            setDefaults(project, task);
            findApplication(project, task);
        });
        project.getTasks().named("build", build -> build.dependsOn(fix));
    }

    private static void setDefaults(Project project, ZinitFix task) {
        JavaPluginExtension java = project.getExtensions().getByType(JavaPluginExtension.class);
        JavaToolchainService toolchains = project.getExtensions().getByType(JavaToolchainService.class);
        task.getJavaLauncher().convention(toolchains.launcherFor(java.getToolchain()));
        task.getSkip().convention(project.getProviders().gradleProperty("zinit.skip").map(it -> !it.equals("false")).orElse(false));
        task.getCache().convention(false);
        task.getRuns().convention(0);
    }

    /** Other plugins may add their tasks after this one, so they are looked for when the build needs them. */
    private static void findApplication(Project project, ZinitFix task) {
        TaskContainer tasks = project.getTasks();
        DirectoryProperty build = project.getLayout().getBuildDirectory();
        task.getPackaged().from(project.provider(() -> {
            if (task.getJar().isPresent() || task.getMainClass().isPresent()) {
                return project.files();
            }
            if (tasks.getNames().contains("quarkusBuild")) {
                return project.files(
                                project.fileTree(build.dir("quarkus-app")),
                                project.fileTree(build, tree -> tree.include("*-runner.jar")))
                        .builtBy("quarkusBuild");
            }
            for (String name : new String[] {"bootJar", "shadowJar"}) {
                if (tasks.getNames().contains(name)) {
                    return project.files(tasks.named(name));
                }
            }
            return project.files(tasks.named(JavaPlugin.JAR_TASK_NAME));
        }));
        TaskProvider<Task> jar = tasks.named(JavaPlugin.JAR_TASK_NAME);
        task.getClassPath().from(jar, project.getConfigurations().named(JavaPlugin.RUNTIME_CLASSPATH_CONFIGURATION_NAME));
        project.getPluginManager().withPlugin("application", plugin -> task.getApplicationMainClass()
                .set(project.getExtensions().getByType(JavaApplication.class).getMainClass()));
    }
}
