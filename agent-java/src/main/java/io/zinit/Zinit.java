package io.zinit;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;

/**
 * Controls the zinit agent of this JVM, whether it came by {@code -agentpath}, {@code -javaagent} or
 * an attach.
 *
 * <p>Without the agent every method returns at once, does nothing, and says so in its result, so the
 * calls can stay in production code. All methods may be called from any thread.
 */
public final class Zinit {
    private Zinit() {}

    /** {@return whether the agent runs in this JVM} If not, the other methods do nothing. */
    public static boolean isActive() {
        return Native.connect();
    }

    /**
     * Says that traffic begins now. This is the moment {@code mark}: with {@code forceat=mark} the call
     * first waits for the replay, for {@code forcetimeout} at most. It also takes the place of a
     * duration in {@code loadstart}, until the window of that duration has closed.
     *
     * @return whether the call set load start or began the replay; {@code false} without the agent
     */
    public static boolean markLoadStart() {
        return isActive() && Native.markLoadStart();
    }

    /**
     * Replays a list or a plan on the agent's replay thread, and waits for the end, for {@code
     * forcetimeout} at most. The agent's {@code forcemode} and {@code exclude} apply.
     *
     * @param file the list or plan, on the default file system
     * @return the counts and the failures; a file that cannot be read is a status, not an exception
     */
    public static ReplayResult replay(Path file) {
        Objects.requireNonNull(file, "file");
        if (!isActive()) {
            return ReplayResult.notRun(ReplayResult.Status.NO_AGENT, "the zinit agent is not loaded");
        }
        if (file.getFileSystem() != FileSystems.getDefault()) {
            return ReplayResult.notRun(
                    ReplayResult.Status.UNREADABLE, file.toUri() + " is not on the default file system");
        }
        int[] numbers = new int[ReplayResult.NUMBERS];
        return ReplayResult.of(numbers, Native.replay(file.toAbsolutePath().toString(), numbers));
    }

    /**
     * Tells what has become of the replay that the option {@code force} asks for. It never waits, so a
     * metrics library may call it at any time. The counts follow the class loaders that come later.
     *
     * @return the counts and the duration, or a status that says why there are none
     */
    public static ReplayResult forcedReplay() {
        if (!isActive()) {
            return ReplayResult.notRun(ReplayResult.Status.NO_AGENT, "the zinit agent is not loaded");
        }
        int[] numbers = new int[ReplayResult.NUMBERS];
        return ReplayResult.of(numbers, Native.forcedReplay(numbers));
    }

    /**
     * Waits for the end of the replay that {@code force} and {@code forceat} ask for, and for its
     * moment if that is still to come. The wait cannot be interrupted.
     *
     * @param timeout how long to wait at most; zero or less only asks
     * @return whether that replay has ended; {@code false} at once without the agent or {@code force}
     */
    public static boolean awaitReplay(Duration timeout) {
        long millis = saturatedMillis(timeout);
        return isActive() && Native.awaitReplay(millis);
    }

    /**
     * Brings the profile, the list and the plan on disk up to date.
     *
     * @return {@code false} without the agent, or when it is not recording
     */
    public static boolean dump() {
        return isActive() && Native.dump();
    }

    static long saturatedMillis(Duration timeout) {
        if (timeout.isNegative()) {
            return 0;
        }
        return timeout.getSeconds() < Long.MAX_VALUE / 1000 ? timeout.toMillis() : Long.MAX_VALUE;
    }
}
