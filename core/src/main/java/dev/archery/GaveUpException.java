package dev.archery;

import java.util.Objects;

/** Thrown by a strategy that cannot finish. A strategy never guesses instead. */
public final class GaveUpException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Why a strategy gave up. Later releases may add reasons. */
    public enum Reason {
        /** The strategy does not take this board. */
        REFUSED,
        /** The time allowed ran out. */
        TIMEOUT,
        /** The search would have outgrown the heap. */
        MEMORY,
        /** The thread was interrupted. Its interrupt flag is still set. */
        INTERRUPTED,
        /** The strategy is a heuristic, so only {@link Strategy#attempt} gives its answer. */
        INEXACT
    }

    private final Reason reason;

    public GaveUpException(Reason reason, String message) {
        super(message);
        this.reason = Objects.requireNonNull(reason, "reason");
    }

    public Reason reason() {
        return reason;
    }
}
