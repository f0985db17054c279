package io.zinit.plugin;

/** Ends the build, with a message that is whole without a stack. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Failure(String message) {
        super(message);
    }
}
