package io.zinit.maven;

import io.zinit.plugin.ShippedFolder;
import java.io.File;
import java.io.IOException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Sets target/zinit aside as a build begins, so that one which fails or stops early leaves no older application there.
 *
 * <p>It is a goal of its own because Maven runs a goal in one phase only, and no code of a plugin before that.
 */
@Mojo(name = PrepareMojo.NAME, defaultPhase = LifecyclePhase.INITIALIZE, threadSafe = true)
public final class PrepareMojo extends AbstractMojo {
    static final String NAME = "prepare";

    @Parameter(defaultValue = "${project.build.directory}", readonly = true, required = true)
    private File target;

    @Override
    public void execute() throws MojoExecutionException {
        try {
            new ShippedFolder(target).withdraw();
        } catch (IOException error) {
            throw new MojoExecutionException("zinit cannot set its folder aside: " + error, error);
        }
    }
}
