package io.zinit.gradle;

import io.zinit.plugin.ShippedFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import org.gradle.api.Action;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.specs.Specs;
import org.gradle.api.tasks.ClasspathNormalizer;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskProvider;

/**
 * Withdraws the folder as soon as a build changes the application, since that build may fail or never reach zinit's task.
 *
 * <p>It is a class and no lambda, because Gradle cannot tell whether a lambda has changed.
 */
final class StaleFolder implements Action<Task> {
    /** Each comes before zinit's tasks, and acts only if its inputs have changed. */
    private static final List<String> PRODUCERS = Arrays.asList(
            "compileJava", "compileKotlin", "compileGroovy", "compileScala", "processResources", JavaPlugin.JAR_TASK_NAME);

    private final DirectoryProperty build;

    private StaleFolder(Project project) {
        build = project.getLayout().getBuildDirectory();
    }

    /** Returns the task that watches the libraries, which may change while none of the project's own tasks acts. */
    static TaskProvider<Task> watch(Project project) {
        StaleFolder withdraw = new StaleFolder(project);
        SourceSetContainer sources = project.getExtensions().getByType(SourceSetContainer.class);
        TaskProvider<Task> prepare = project.getTasks().register("zinitPrepare", task -> {
            task.setDescription("Empties build/zinit if the application has changed.");
            task.getInputs()
                    .files(sources.getByName(SourceSet.MAIN_SOURCE_SET_NAME).getRuntimeClasspath())
                    .withPropertyName("classPath")
                    .withNormalizer(ClasspathNormalizer.class);
            task.getOutputs().upToDateWhen(Specs.satisfyAll());
            task.doLast(withdraw);
        });
        project.getTasks().configureEach(task -> {
            if (PRODUCERS.contains(task.getName())) {
                task.doFirst(withdraw);
            }
            if (task.getName().equals(JavaPlugin.JAR_TASK_NAME) || Packaging.BUNDLERS.contains(task.getName())) {
                task.finalizedBy(prepare);
            }
        });
        return prepare;
    }

    @Override
    public void execute(Task task) {
        try {
            new ShippedFolder(build.get().getAsFile()).withdraw();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
