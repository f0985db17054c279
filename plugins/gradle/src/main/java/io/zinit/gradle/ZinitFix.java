package io.zinit.gradle;

import io.zinit.plugin.Fix;
import io.zinit.plugin.Job;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.work.DisableCachingByDefault;

/** Runs {@code zinit fix} on the packaged application. */
@DisableCachingByDefault(because = "a proof also rests on the data and the services around the build")
public abstract class ZinitFix extends ZinitTask {
    @InputFiles
    @Optional
    @PathSensitive(PathSensitivity.NAME_ONLY)
    public abstract RegularFileProperty getRequests();

    @Internal("it changes nothing that is shipped")
    public abstract DirectoryProperty getKeep();

    @Input
    public abstract Property<Boolean> getCache();

    @Input
    public abstract Property<Integer> getRuns();

    @Input
    @Optional
    public abstract Property<String> getRequest();

    @Input
    @Optional
    public abstract Property<String> getReady();

    @Input
    @Optional
    public abstract Property<String> getBefore();

    @Input
    @Optional
    public abstract Property<String> getMaxLate();

    @Input
    public abstract ListProperty<String> getAccept();

    @Input
    public abstract ListProperty<String> getArgs();

    @Override
    Job job() {
        Fix fix = new Fix();
        fix.cache = getCache().get();
        fix.requests = getRequests().getAsFile().getOrNull();
        fix.keep = getKeep().getAsFile().getOrNull();
        fix.request = getRequest().getOrNull();
        fix.ready = getReady().getOrNull();
        fix.before = getBefore().getOrNull();
        fix.maxLate = getMaxLate().getOrNull();
        fix.runs = getRuns().get();
        fix.accept = getAccept().get();
        fix.args = getArgs().get();
        return fix;
    }
}
