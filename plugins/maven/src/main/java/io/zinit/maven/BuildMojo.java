package io.zinit.maven;

import io.zinit.plugin.Build;
import io.zinit.plugin.Job;
import java.io.File;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.toolchain.ToolchainManager;

/**
 * Writes all that production needs to target/zinit, from what production has recorded. It never starts the application.
 *
 * <p>In the phase package, a parent's plugin would come before the one with which a module repackages its jar.
 */
@Mojo(
        name = "build",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
public final class BuildMojo extends FolderMojo {
    /** Takes only the classes that at least this share of the profiles have. */
    @Parameter(property = "zinit.minShare")
    private String minShare;

    @Inject
    public BuildMojo(ToolchainManager toolchains) {
        super(toolchains);
    }

    @Override
    Job job() {
        Build build = new Build();
        build.from = from == null ? new File(project.getBasedir(), Job.PLAN) : from;
        build.minShare = minShare;
        return build;
    }
}
