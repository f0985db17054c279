package io.zinit.maven;

import io.zinit.plugin.Build;
import io.zinit.plugin.Job;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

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

    @Override
    Job job() {
        Build build = new Build();
        build.minShare = minShare;
        return build;
    }
}
