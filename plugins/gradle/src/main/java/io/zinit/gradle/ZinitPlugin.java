package io.zinit.gradle;

import io.zinit.plugin.Job;
import io.zinit.plugin.RequestFile;
import java.io.IOException;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.plugins.JavaPluginExtension;
import org.gradle.api.provider.Provider;
import org.gradle.api.services.BuildService;
import org.gradle.api.services.BuildServiceParameters;
import org.gradle.api.tasks.TaskContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.jvm.toolchain.JavaToolchainService;

/** Adds the tasks that write {@code build/zinit}, and makes one of them a part of {@code build}. */
public final class ZinitPlugin implements Plugin<Project> {
    /** The projects of a parallel build take turns with it, since their services may want the same port. */
    public abstract static class PortLock implements BuildService<BuildServiceParameters.None> {}

    @Override
    public void apply(Project project) {
        project.getPluginManager().apply(JavaPlugin.class);
        TaskContainer tasks = project.getTasks();
        TaskProvider<Task> prepare = StaleFolder.watch(project);
        tasks.withType(ZinitTask.class).configureEach(task -> {
            task.setGroup("build");
            task.dependsOn(prepare);
            setDefaults(project, task);
            Packaging.connect(project, task);
        });
        TaskProvider<ZinitBuild> build = tasks.register("zinitBuild", ZinitBuild.class, task -> task.setDescription(
                "Writes all that production needs to build/zinit from its profile, and never starts the application."));
        Provider<PortLock> lock = project.getGradle()
                .getSharedServices()
                .registerIfAbsent("zinitPortLock", PortLock.class, service -> service.getMaxParallelUsages().set(1));
        TaskProvider<ZinitFix> fix = tasks.register("zinitFix", ZinitFix.class, task -> {
            task.setDescription("Makes and proves zinit's plan, and writes all that production needs to build/zinit.");
            task.usesService(lock);
            // Tests may want the service's port.
            task.mustRunAfter("check");
            task.mustRunAfter(build);
            task.getCache().convention(false);
            task.getRuns().convention(0);
        });
        tasks.named("build", all -> all.dependsOn(project.provider(() -> prefersBuild(project, build.get(), fix.get()) ? build : fix)));
        if (!project.file("src").exists()) {
            project.subprojects(each -> each.getPluginManager()
                    .withPlugin("java", java -> each.getPluginManager().apply(ZinitPlugin.class)));
        }
    }

    /** A {@code zinit.plan} alone does not decide, since {@code fix} writes and reads such files too. */
    private static boolean prefersBuild(Project project, ZinitBuild build, ZinitFix fix) throws IOException {
        if (build.getFrom().isPresent() || build.getWarmup().isPresent() || build.getAgent().isPresent()) {
            return true;
        }
        return project.file(Job.PLAN).exists()
                && !fix.getRequest().isPresent()
                && !fix.getAgent().isPresent()
                && !fix.getRequests().isPresent()
                && RequestFile.find(project.getProjectDir()).isEmpty();
    }

    private static void setDefaults(Project project, ZinitTask task) {
        JavaPluginExtension java = project.getExtensions().getByType(JavaPluginExtension.class);
        JavaToolchainService toolchains = project.getExtensions().getByType(JavaToolchainService.class);
        task.getJavaLauncher().convention(toolchains.launcherFor(java.getToolchain()));
        task.getSkip().convention(project.getProviders().gradleProperty("zinit.skip").map(it -> !it.equals("false")).orElse(false));
        task.getOneOfMany().set(project.getParent() != null || !project.getSubprojects().isEmpty());
    }
}
