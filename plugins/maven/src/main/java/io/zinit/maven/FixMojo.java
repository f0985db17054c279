package io.zinit.maven;

import io.zinit.plugin.Fix;
import io.zinit.plugin.Job;
import java.io.File;
import java.util.Collections;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Runs zinit fix on the packaged application, and writes all that production needs to target/zinit. */
@Mojo(
        name = "fix",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
public final class FixMojo extends FolderMojo {
    /** The modules of a parallel build take turns, since their services may want the same port. */
    private static final Object LOCK = new Object();

    /** Also builds the JDK's cache. */
    @Parameter(property = "zinit.cache", defaultValue = "false")
    private boolean cache;

    /** The file of requests. By default it is found. */
    @Parameter(property = "zinit.requests")
    private File requests;

    /** A folder that keeps each run's profile and output. */
    @Parameter(property = "zinit.keep")
    private File keep;

    /** A shell command that sends the load. */
    @Parameter(property = "zinit.request")
    private String request;

    /** A shell command that succeeds once the application is ready. */
    @Parameter(property = "zinit.ready")
    private String ready;

    /** A shell command that resets the data before each start. */
    @Parameter(property = "zinit.before")
    private String before;

    /** Fails the build if a plan could still remove more late time than this. */
    @Parameter(property = "zinit.maxLate")
    private String maxLate;

    /** How many JVMs to time for each column of the table. */
    @Parameter(property = "zinit.runs", defaultValue = "0")
    private int runs;

    /** Classes to initialize early although they are not proven. */
    @Parameter(property = "zinit.accept")
    private List<String> accept = Collections.emptyList();

    /** The application's arguments in the build. */
    @Parameter(property = "zinit.args")
    private List<String> args = Collections.emptyList();

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        synchronized (LOCK) {
            super.execute();
        }
    }

    @Override
    Job job() {
        Fix fix = new Fix();
        fix.cache = cache;
        fix.requests = requests;
        fix.keep = keep;
        fix.request = request;
        fix.ready = ready;
        fix.before = before;
        fix.maxLate = maxLate;
        fix.runs = runs;
        fix.accept = accept;
        fix.args = args;
        return fix;
    }
}
