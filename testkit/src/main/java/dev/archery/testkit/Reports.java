package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Progress;
import org.jspecify.annotations.Nullable;

/** Records what a search reports, to be compared with the best outcome. */
final class Reports implements Progress {
    private final Contest contest;
    private final @Nullable Outcome rival;
    private @Nullable Outcome best;
    private long leastBound = Long.MAX_VALUE;
    private @Nullable String flaw;

    Reports(Contest contest, @Nullable Outcome rival) {
        this.contest = contest;
        this.rival = rival;
    }

    /** Returns what is wrong with an outcome, however good it is. The toolkit adds up margins by itself. */
    @SuppressWarnings("SelfComparison") // The ordering takes only outcomes of its own contest.
    static @Nullable String flawOf(Contest contest, @Nullable Outcome outcome) {
        if (outcome == null) {
            return "null";
        }
        try {
            int unused = contest.ordering().compare(outcome, outcome);
        } catch (IllegalArgumentException e) {
            return "an outcome of another contest";
        }
        long margin = contest.score(outcome.shots()).margin();
        return margin == outcome.margin() ? null : Disagreement.describe(outcome) + ", whose true margin is " + margin;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Most reports repeat the last, and checking is a pass over the board.
    public synchronized Outcome report(Outcome outcome, long bound) {
        leastBound = Math.min(leastBound, bound);
        if (flaw == null && (best == null || outcome != best)) {
            flaw = flawOf(contest, outcome);
            best = flaw == null && (best == null || outcome.margin() >= best.margin()) ? outcome : best;
        }
        return rival != null ? rival : outcome;
    }

    synchronized @Nullable Outcome best() {
        return best;
    }

    synchronized long leastBound() {
        return leastBound;
    }

    synchronized @Nullable String flaw() {
        return flaw;
    }
}
