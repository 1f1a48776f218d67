package dev.archery.cli.solve;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * All that is to be printed for one contest.
 *
 * @param top null without {@code --top}
 * @param mine null without {@code --mine}
 */
record Answer(
        Contest contest,
        Attempt attempt,
        @Nullable Top top,
        @Nullable Outcome mine) {
    boolean beats(Outcome other) {
        return contest.ordering().compare(attempt.best(), other) > 0;
    }

    /** Returns null if a search that was cut short leaves that open. */
    @Nullable
    Boolean isBest(Outcome other) {
        return beats(other) ? Boolean.FALSE : attempt.isProved() ? Boolean.TRUE : null;
    }
}
