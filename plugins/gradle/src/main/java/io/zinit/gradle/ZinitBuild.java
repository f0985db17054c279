package io.zinit.gradle;

import io.zinit.plugin.Build;
import io.zinit.plugin.Job;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Optional;
import org.gradle.work.DisableCachingByDefault;

/** Runs {@code zinit build} on the packaged application, which it never starts. */
@DisableCachingByDefault(because = "the JDK's cache is large, and may hold code for this machine's processor")
public abstract class ZinitBuild extends ZinitTask {
    @Input
    @Optional
    public abstract Property<String> getMinShare();

    @Override
    Job job() {
        Build build = new Build();
        build.minShare = getMinShare().getOrNull();
        return build;
    }
}
