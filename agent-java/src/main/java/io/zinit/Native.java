package io.zinit;

import java.lang.reflect.Method;

/**
 * The agent's native methods. The JVM looks for native methods in every agent library, so with
 * {@code -agentpath} they link in any class loader.
 */
final class Native {
    private Native() {}

    /** Whether the agent answers. A "no" is never cached, since the agent can be attached later. */
    static boolean connect() {
        try {
            return isActive();
        } catch (UnsatisfiedLinkError notInThisLoader) {
            return borrowFromLauncher();
        }
    }

    /**
     * With {@code -javaagent} the library belongs to the system loader's copy of this class. A web
     * application that brings its own zinit.jar has to ask that copy for the methods.
     */
    private static boolean borrowFromLauncher() {
        try {
            Class<?> owner = Class.forName(Native.class.getName(), true, ClassLoader.getSystemClassLoader());
            if (owner == Native.class) {
                return false;
            }
            Method share = owner.getDeclaredMethod("share", Class.class);
            share.setAccessible(true);
            share.invoke(null, Native.class);
            return isActive();
        } catch (ReflectiveOperationException | LinkageError | RuntimeException noAgent) {
            return false;
        }
    }

    /** Starts the agent. {@code false} means that it has printed why the JVM must stop. */
    static native boolean start(String options);

    /** Binds the methods below in another loader's copy of this class. */
    private static native void share(Class<?> copy);

    private static native boolean isActive();

    static native boolean markLoadStart();

    /** Fills {@code numbers} and returns the texts, both as {@link ReplayResult} takes them. */
    static native String[] replay(String file, int[] numbers);

    static native String[] forcedReplay(int[] numbers);

    static native boolean awaitReplay(long millis);

    static native boolean dump();
}
