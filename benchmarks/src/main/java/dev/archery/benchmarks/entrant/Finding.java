package dev.archery.benchmarks.entrant;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one entrant made of one board, before anything was timed.
 *
 * @param detail why it has that status, in words
 * @param answer the best that it found, if that is known
 * @param trace how that improved
 * @param nanos how long its trial took. That is too rough to report, and only decides what is tried and timed
 */
public record Finding(
        Status status, String detail, @Nullable Answer answer, List<Point> trace, long nanos) implements Serializable {
    public enum Status {
        PROVED,
        /** A heuristic has finished. */
        GUESSED,
        /** A heuristic went on until its time was up, so there is a gap but no time to measure. */
        STOPPED,
        REFUSED,
        UNFINISHED,
        WRONG
    }

    /**
     * An answer in the knapsack's terms.
     *
     * @param algorithm who really did the work, or an empty string if that is unknown
     * @param proof the method that gave the proof, which shows one strategy to be another in disguise, or an empty string
     * @param tieBreak a digest of what else exact strategies must agree on, or null for a peer
     * @param steps the work that was counted, or 0
     */
    public record Answer(
            String algorithm,
            String proof,
            long profit,
            long bound,
            @Nullable Long tieBreak,
            long steps) implements Serializable {}

    public record Point(long nanos, long profit) implements Serializable {}

    public static Finding of(Status status, String detail) {
        return new Finding(status, detail, null, List.of(), 0);
    }

    Finding after(long elapsedNanos) {
        return new Finding(status, detail, answer, trace, elapsedNanos);
    }

    public boolean isFinished() {
        return status == Status.PROVED || status == Status.GUESSED;
    }
}
