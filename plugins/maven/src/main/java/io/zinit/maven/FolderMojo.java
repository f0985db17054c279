package io.zinit.maven;

import io.zinit.plugin.Application;
import io.zinit.plugin.Failure;
import io.zinit.plugin.Job;
import io.zinit.plugin.ShippedFolder;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Build;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;

/** What the goals that write target/zinit share. */
public abstract class FolderMojo extends AbstractMojo {
    @Inject
    private ToolchainManager toolchains;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    private MavenSession session;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    private MojoExecution execution;

    /** Writes no folder, and removes an older one. */
    @Parameter(property = "zinit.skip", defaultValue = "false")
    private boolean skip;

    /** The jar or war that starts the application. By default it is found. */
    @Parameter(property = "zinit.jar")
    private File jar;

    /** The main class of an application whose jar names none. */
    @Parameter(property = "zinit.mainClass")
    private String mainClass;

    /** Files and folders to add to the folder, such as a configuration. */
    @Parameter(property = "zinit.extraFiles")
    private List<File> extraFiles = Collections.emptyList();

    /** Requests that the agent sends in production, before it reports ready. */
    @Parameter(property = "zinit.warmup")
    private File warmup;

    /** What production has recorded. The goal build reads zinit.plan by default. */
    @Parameter(property = "zinit.from")
    private File from;

    /** The agent's options, such as readyport=8081. */
    @Parameter(property = "zinit.agent")
    private String agent;

    /** The longest wait for a JVM or a request. */
    @Parameter(property = "zinit.longestWait")
    private String longestWait;

    /** Where production has the folder, if that is not the working folder of java. */
    @Parameter(property = "zinit.shipAt")
    private String shipAt;

    /** The JVM's options in the build. */
    @Parameter(property = "zinit.jvmArgs")
    private List<String> jvmArgs = Collections.emptyList();

    /** More environment variables in the build. Its property is zinit.environment.NAME. */
    @Parameter
    private Map<String, String> environment = Collections.emptyMap();

    /** With the settings that only this goal has. */
    abstract Job job();

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        if (project.getPackaging().equals("pom") && jar == null) {
            getLog().info("zinit has nothing to do in a module that packages nothing");
            return;
        }
        if (execution.getSource() == MojoExecution.Source.LIFECYCLE && !isPrepared()) {
            getLog().warn("Add the goal " + PrepareMojo.NAME + " beside " + execution.getGoal()
                    + ", or else a build that fails or stops early leaves the older application in target/zinit");
        }
        try {
            ShippedFolder folder = new ShippedFolder(new File(project.getBuild().getDirectory()));
            folder.withdraw();
            configure(job()).writeTo(folder, getLog()::info, getLog()::warn);
        } catch (Failure failure) {
            throw new MojoFailureException(failure.getMessage());
        } catch (IOException error) {
            throw new MojoExecutionException("zinit cannot run: " + error, error);
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            throw new MojoExecutionException("zinit was interrupted", interrupt);
        }
    }

    private Job configure(Job job) throws IOException {
        job.project = project.getBasedir();
        job.java = java();
        job.application = application();
        job.isOneOfMany = session.getAllProjects().size() > 1 || isInherited();
        job.mayReuse = true;
        job.skip = skip;
        job.warmup = warmup;
        job.from = from;
        job.agent = agent;
        job.longestWait = longestWait;
        job.shipAt = shipAt;
        job.jvmArgs = jvmArgs;
        job.environment = environment();
        return job;
    }

    private boolean isPrepared() {
        return execution.getPlugin().getExecutions().stream().anyMatch(it -> it.getGoals().contains(PrepareMojo.NAME));
    }

    private boolean isInherited() {
        String key = execution.getPlugin().getKey();
        Build own = project.getOriginalModel().getBuild();
        MavenProject parent = project.getParent();
        return parent != null && parent.getPlugin(key) != null && (own == null || !own.getPluginsAsMap().containsKey(key));
    }

    /** Maven cannot make a map of one property, so each variable has its own. */
    private Map<String, String> environment() {
        Map<String, String> variables = new HashMap<>();
        addVariables(project.getProperties(), variables);
        // Maven gives null for an empty element.
        environment.forEach((name, value) -> variables.put(name, value == null ? "" : value));
        addVariables(session.getUserProperties(), variables);
        return variables;
    }

    private static void addVariables(Properties properties, Map<String, String> variables) {
        String prefix = "zinit.environment.";
        for (String key : properties.stringPropertyNames()) {
            if (key.startsWith(prefix)) {
                variables.put(key.substring(prefix.length()), properties.getProperty(key));
            }
        }
    }

    private File java() {
        Toolchain jdk = toolchains.getToolchainFromBuildContext("jdk", session);
        String java = jdk == null ? null : jdk.findTool("java");
        return java == null ? new File(System.getProperty("java.home"), "bin/java") : new File(java);
    }

    private Application application() throws IOException {
        Application application = new Application();
        boolean isWar = project.getPackaging().equals("war");
        File packaged = project.getArtifact().getFile();
        // The goal may be run by itself, after an earlier build.
        if (packaged == null || !packaged.isFile()) {
            packaged = inTarget(project.getBuild().getFinalName() + (isWar ? ".war" : ".jar"));
        }
        application.own = isWar ? new File(project.getBuild().getOutputDirectory()) : packaged;
        application.war = isWar ? packaged : null;
        // The shade plugin keeps the jar that it has replaced.
        application.isShaded = uses("maven-shade-plugin") && inTarget("original-" + packaged.getName()).exists();
        application.libraries = new ArrayList<>();
        for (Artifact library : project.getArtifacts()) {
            if (library.getArtifactHandler().isAddedToClasspath()) {
                application.libraries.add(library.getFile());
            }
        }
        if (jar != null) {
            application.archives = Collections.singletonList(jar);
        } else if (mainClass == null) {
            application.archives = archives(packaged);
        }
        application.mainClass = mainClass;
        application.extraFiles = extraFiles;
        return application;
    }

    private List<File> archives(File packaged) throws IOException {
        List<File> archives = new ArrayList<>();
        // What lies in target may be of a time when the project was another.
        if (uses("quarkus-maven-plugin")) {
            archives.add(inTarget("quarkus-app/quarkus-run.jar"));
            archives.add(inTarget(project.getBuild().getFinalName() + "-runner.jar"));
            Application.preferPresent(archives, new File(project.getBuild().getDirectory()));
        }
        for (Artifact attached : project.getAttachedArtifacts()) {
            if (attached.getType().equals("jar") || attached.getType().equals("war")) {
                archives.add(attached.getFile());
            }
        }
        archives.add(packaged);
        return archives;
    }

    private boolean uses(String plugin) {
        return project.getBuildPlugins().stream().anyMatch(it -> it.getArtifactId().equals(plugin));
    }

    private File inTarget(String name) {
        return new File(project.getBuild().getDirectory(), name);
    }
}
