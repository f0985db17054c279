package io.zinit.maven;

import io.zinit.plugin.Application;
import io.zinit.plugin.Failure;
import io.zinit.plugin.Fix;
import io.zinit.plugin.RequestFile;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;

/** Runs zinit fix on the packaged application, and writes all that production needs to target/zinit. */
@Mojo(
        name = "fix",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
public final class FixMojo extends AbstractMojo {
    /** The modules of a parallel build take turns, since their services may want the same port. */
    private static final Object TURN = new Object();

    private final ToolchainManager toolchains;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    private MavenSession session;

    /** Writes no folder, and removes an older one. */
    @Parameter(property = "zinit.skip", defaultValue = "false")
    private boolean skip;

    /** Also builds the JDK's cache. */
    @Parameter(property = "zinit.cache", defaultValue = "false")
    private boolean cache;

    /** The jar that starts the application. By default it is found. */
    @Parameter
    private File jar;

    /** The main class of an application whose jar names none. */
    @Parameter
    private String mainClass;

    /** The file of requests. By default it is found. */
    @Parameter(property = "zinit.requests")
    private File requests;

    /** Requests that the agent sends in production, before it reports ready. */
    @Parameter
    private File warmup;

    /** A list or plan to start from, such as one from production. */
    @Parameter(property = "zinit.from")
    private File from;

    /** A folder that keeps each run's profile and output. */
    @Parameter(property = "zinit.keep")
    private File keep;

    /** The agent's options, such as readyport=8081. */
    @Parameter
    private String agent;

    /** A shell command that sends the load. */
    @Parameter
    private String request;

    /** A shell command that succeeds once the application is ready. */
    @Parameter
    private String ready;

    /** A shell command that resets the data before each start. */
    @Parameter
    private String before;

    /** Fails the build if a plan could still remove more late time than this. */
    @Parameter
    private String maxLate;

    /** The longest wait for the application or a request. */
    @Parameter
    private String longestWait;

    /** Where production has the folder, if that is not the working folder of java. */
    @Parameter
    private String shipAt;

    /** How many JVMs to time for each column of the table. */
    @Parameter(property = "zinit.runs", defaultValue = "0")
    private int runs;

    /** Classes to initialize early although they are not proven. */
    @Parameter
    private List<String> accept = Collections.emptyList();

    /** The JVM's options in the build. They are not shipped. */
    @Parameter
    private List<String> jvmArgs = Collections.emptyList();

    /** The application's arguments in the build. */
    @Parameter
    private List<String> args = Collections.emptyList();

    /** More environment variables in the build. */
    @Parameter
    private Map<String, String> environment = Collections.emptyMap();

    @Inject
    public FixMojo(ToolchainManager toolchains) {
        this.toolchains = toolchains;
    }

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        if (project.getPackaging().equals("pom") && jar == null) {
            getLog().info("zinit has nothing to do in a module that packages nothing");
            return;
        }
        try {
            File folder = new File(project.getBuild().getDirectory(), "zinit");
            synchronized (TURN) {
                fix().writeTo(folder.toPath(), getLog()::info, getLog()::warn);
            }
        } catch (Failure failure) {
            throw new MojoFailureException(failure.getMessage());
        } catch (IOException error) {
            throw new MojoExecutionException("zinit cannot run: " + error, error);
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            throw new MojoExecutionException("zinit was interrupted", interrupt);
        }
    }

    private Fix fix() throws IOException {
        Fix fix = new Fix(project.getBasedir(), java(), application());
        fix.skip = skip;
        fix.cache = cache;
        if (requests != null) {
            fix.requests = Collections.singletonList(requests);
        } else {
            fix.requests = request == null ? RequestFile.candidates(project.getBasedir()) : Collections.emptyList();
        }
        fix.warmup = warmup;
        fix.from = from;
        fix.keep = keep;
        fix.agent = agent;
        fix.request = request;
        fix.ready = ready;
        fix.before = before;
        fix.maxLate = maxLate;
        fix.longestWait = longestWait;
        fix.shipAt = shipAt;
        fix.runs = runs;
        fix.accept = accept;
        fix.jvmArgs = jvmArgs;
        fix.args = args;
        // Maven gives null for an empty element.
        environment.replaceAll((name, value) -> value == null ? "" : value);
        fix.environment = environment;
        return fix;
    }

    private File java() {
        Toolchain jdk = toolchains.getToolchainFromBuildContext("jdk", session);
        String java = jdk == null ? null : jdk.findTool("java");
        return java == null ? new File(System.getProperty("java.home"), "bin/java") : new File(java);
    }

    private Application application() throws IOException {
        String target = project.getBuild().getDirectory();
        String name = project.getBuild().getFinalName();
        File own = project.getArtifact().getFile();
        // The goal may be run by itself, after an earlier build.
        own = own != null && own.isFile() ? own : new File(target, name + ".jar");
        List<File> jars = new ArrayList<>();
        jars.add(new File(target, "quarkus-app/quarkus-run.jar"));
        jars.add(new File(target, name + "-runner.jar"));
        Application.preferPresent(jars, new File(target));
        for (Artifact attached : project.getAttachedArtifacts()) {
            if (attached.getType().equals("jar")) {
                jars.add(attached.getFile());
            }
        }
        jars.add(own);
        List<File> classPath = new ArrayList<>(Collections.singletonList(own));
        for (Artifact library : project.getArtifacts()) {
            if (library.getArtifactHandler().isAddedToClasspath()) {
                classPath.add(library.getFile());
            }
        }
        if (jar != null || mainClass != null) {
            jars = jar == null ? Collections.emptyList() : Collections.singletonList(jar);
        }
        return new Application(jars, mainClass, classPath);
    }
}
