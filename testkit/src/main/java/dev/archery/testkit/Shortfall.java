package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.Locale;

/**
 * How far a heuristic's answers are from the best, where that is known. An answer falls short by a share of the best
 * gain: of the profit in a packing, and in a contest of all that Ryan's arrows add to his margin.
 *
 * @param answers how many answers were measured
 * @param best how many of them have the best gain
 * @param total the sum of their shares, each from 0 to 1
 * @param worst the largest share
 */
public record Shortfall(long answers, long best, double total, double worst) {
    /** That of no answers. */
    public static final Shortfall NONE = new Shortfall(0, 0, 0, 0);

    static Shortfall of(Contest contest, Outcome answer, Outcome best) {
        long withoutArrows = 0;
        for (int ring = 0; ring < contest.rings(); ring++) {
            withoutArrows += LiteralRules.margin(contest, ring, 0);
        }
        return of(answer.margin() - withoutArrows, best.margin() - withoutArrows);
    }

    static Shortfall of(long gain, long best) {
        double share = gain == best ? 0 : (double) (best - gain) / best;
        return new Shortfall(1, gain == best ? 1 : 0, share, share);
    }

    /** {@return that of these answers and some more} */
    public Shortfall plus(Shortfall more) {
        return new Shortfall(answers + more.answers, best + more.best, total + more.total, Math.max(worst, more.worst));
    }

    /** {@return the mean share, or 0 if there is no answer} */
    public double mean() {
        return answers == 0 ? 0 : total / answers;
    }

    @Override
    public String toString() {
        return answers == 0
                ? "no answer was measured against the best"
                : String.format(
                        Locale.ROOT,
                        "%,d of %,d have the best gain; they fall short by %.3g%% on average, and %.3g%% at worst",
                        best,
                        answers,
                        100 * mean(),
                        100 * worst);
    }
}
