package dev.archery.internal.run;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.internal.contest.ListedPlacement;
import dev.archery.internal.contest.Rules;
import dev.archery.knapsack.Products;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What any attempt has without a search: the rings that fit when taken in ratio order, and the greedy bound. It is for
 * when time or memory has run out, so it ignores interrupts and needs less memory than the toolkit.
 */
public final class FirstFit {
    static final String ID = "first-fit";

    private static final int NO_RING = -1;

    private final Contest contest;

    /** The rings that are worth taking. Ratios that agree to nine digits may be in either order. */
    private final int[] order;

    /** The first in that order that does not fit. */
    private final int breakRing;

    public FirstFit(Contest contest) {
        this.contest = contest;
        order = Rules.byFalling(
                IntStream.range(0, contest.rings()).filter(ring -> gain(ring) > 0 && cost(ring) <= contest.arrows()),
                ring -> (double) gain(ring) / cost(ring));
        int place = 0;
        for (long left = contest.arrows(); place < order.length && cost(order[place]) <= left; place++) {
            left -= cost(order[place]);
        }
        breakRing = place < order.length ? order[place] : NO_RING;
    }

    /** Returns the gain for each arrow of the first ring that does not fit, or 0 if all do. */
    public double breakRatio() {
        return breakRing == NO_RING ? 0 : (double) gain(breakRing) / cost(breakRing);
    }

    /** Fills up twice, since one large break ring may be worth more than all that come before it. */
    Outcome outcome() {
        return Collections.max(List.of(fill(NO_RING), fill(breakRing)), contest.ordering());
    }

    private Outcome fill(int first) {
        long[] shots = new long[contest.rings()];
        long left = contest.arrows() - (first == NO_RING ? 0 : cost(first));
        for (int ring : order) {
            shots[ring] = ring == first || cost(ring) <= left ? cost(ring) : 0;
            left -= ring == first ? 0 : shots[ring];
        }
        shots[contest.lowestRing()] += left;
        return ListedPlacement.score(contest, shots);
    }

    /**
     * Takes the rings with a better ratio than the break ring's, and counts each arrow that is left or lacking at that
     * ratio. This is a bound whichever ring breaks, so the order need not be exact.
     */
    long bound() {
        long rise = breakRing == NO_RING ? 0 : gain(breakRing);
        long run = breakRing == NO_RING ? 1 : cost(breakRing);
        long margin = IntStream.range(0, contest.rings())
                .mapToLong(ring -> contest.value(ring) - gain(ring))
                .sum();
        long left = contest.arrows();
        for (int ring : order) {
            if (Products.compare(gain(ring), run, rise, cost(ring)) > 0) {
                margin += gain(ring);
                left -= cost(ring);
            }
        }
        return margin + Products.quotient(left, rise, run);
    }

    private long gain(int ring) {
        return Rules.gain(contest, ring);
    }

    private long cost(int ring) {
        return contest.hits(ring) + 1;
    }
}
