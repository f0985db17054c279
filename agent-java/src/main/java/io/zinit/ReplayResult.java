package io.zinit;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What a replay did. Each entry of the file is in exactly one of the counts, {@link #unsealed} aside. */
public final class ReplayResult {
    /** How a replay ended. */
    public enum Status {
        // The agent sends the ordinal, so new constants go at the end.

        /** Every entry was tried. Some may have failed. */
        DONE,
        /** The agent is not loaded, so nothing was done. */
        NO_AGENT,
        /** The file is missing, too large, or not a list. */
        UNREADABLE,
        /** The replay has not ended, and the counts are zero. */
        UNFINISHED,
        /** The agent runs without the option {@code force}. */
        NOT_ASKED
    }

    /** A class that threw when it was initialized or linked. */
    public static final class Failure {
        private final String className;
        private final String cause;

        Failure(String className, String cause) {
            this.className = className;
            this.cause = cause;
        }

        /** {@return the binary name of the class} */
        public String className() {
            return className;
        }

        /** {@return the class and message of the original exception, and those of its causes} */
        public String cause() {
            return cause;
        }

        @Override
        public String toString() {
            return className + ": " + cause;
        }
    }

    /** The status, the counts in the order of their methods below, then seconds and nanoseconds. */
    static final int NUMBERS = 11;

    private final int[] numbers;
    private final String message;
    private final List<Failure> failures;

    /** {@code texts} holds the message, then a class name and a cause for each failure. */
    ReplayResult(int[] numbers, String[] texts) {
        List<Failure> found = new ArrayList<>();
        for (int i = 1; i + 1 < texts.length; i += 2) {
            found.add(new Failure(texts[i], texts[i + 1]));
        }
        this.numbers = numbers;
        this.message = texts[0];
        this.failures = Collections.unmodifiableList(found);
    }

    static ReplayResult of(int[] numbers, String[] texts) {
        return texts == null ? notRun(Status.UNFINISHED, "the agent gave no answer") : new ReplayResult(numbers, texts);
    }

    static ReplayResult notRun(Status status, String message) {
        int[] numbers = new int[NUMBERS];
        numbers[0] = status.ordinal();
        return new ReplayResult(numbers, new String[] {message});
    }

    /** {@return how the replay ended, and never {@code null}} */
    public Status status() {
        return Status.values()[numbers[0]];
    }

    /** {@return how many entries this replay initialized} */
    public int initialized() {
        return numbers[1];
    }

    /** {@return how many entries were loaded and linked, without running their initializer} */
    public int linked() {
        return numbers[2];
    }

    /** {@return how many entries had been initialized before the replay reached them} */
    public int alreadyDone() {
        return numbers[3];
    }

    /** {@return how many names no class loader knows} */
    public int notFound() {
        return numbers[4];
    }

    /** {@return how many entries threw} */
    public int failed() {
        return numbers[5];
    }

    /** {@return how many entries have no class loader yet} The agent takes them up when it comes. */
    public int waitingForLoader() {
        return numbers[6];
    }

    /** {@return how many entries the agent's {@code exclude} option ruled out} */
    public int excluded() {
        return numbers[7];
    }

    /**
     * {@return how many of the linked entries were to be initialized, but on another build or JDK} A new run of
     * {@code zinit fix} brings that back to zero.
     */
    public int unsealed() {
        return numbers[8];
    }

    /**
     * {@return how long the replay took, without the entries whose class loader came later} It is zero unless the
     * status is {@link Status#DONE}.
     */
    public Duration duration() {
        return Duration.ofSeconds(numbers[9], numbers[10]);
    }

    /** {@return what failed, as an unmodifiable list in the order of the file} */
    public List<Failure> failures() {
        return failures;
    }

    /** Gives the status, then the counts or the reason why there are none. */
    @Override
    public String toString() {
        return status() + ": " + message;
    }
}
