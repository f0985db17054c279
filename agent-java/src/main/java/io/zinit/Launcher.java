package io.zinit;

import java.io.IOException;
import java.nio.file.Paths;

/** The entry point of {@code -javaagent:zinit.jar}. Applications use {@link Zinit} instead. */
public final class Launcher {
    private Launcher() {}

    /**
     * Loads the native agent that the jar carries, and starts it. The JVM calls this.
     *
     * @param options what follows {@code =} in the flag, or {@code null}
     */
    public static void premain(String options) {
        if (Native.connect()) {
            warn("the agent is already loaded in this JVM; this -javaagent is ignored");
            return;
        }
        String temporary = System.getProperty("java.io.tmpdir");
        String given = options == null ? "" : options;
        boolean mayRun;
        try (UnpackedLibraries libraries = new UnpackedLibraries(Paths.get(temporary))) {
            if (mayWarmUp(given) || mayWarmUp(System.getenv("ZINIT_OPTIONS"))) {
                libraries.add(UnpackedLibraries.WARMUP);
            }
            System.load(libraries.add(UnpackedLibraries.AGENT).toString());
            // The agent opens the warm-up library as it starts.
            mayRun = Native.start(given);
        } catch (IOException | UnsatisfiedLinkError | RuntimeException trouble) {
            warn("cannot load the agent through " + temporary + " (" + trouble + "); the application runs without it."
                    + " Set java.io.tmpdir to a folder that allows execution, or use -agentpath");
            return;
        }
        if (!mayRun) {
            // An exception from premain would abort the JVM with a crash report.
            Runtime.getRuntime().halt(1);
        }
    }

    private static boolean mayWarmUp(String options) {
        return options != null && options.contains("warmup");
    }

    private static void warn(String message) {
        System.err.println("[zinit] " + message);
    }
}
