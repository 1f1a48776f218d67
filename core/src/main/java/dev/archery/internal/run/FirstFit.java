package dev.archery.internal.run;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.internal.contest.Rules;
import dev.archery.knapsack.Products;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * What any attempt has without a search: the rings that fit when taken in ratio order, and the greedy bound. It is for
 * when time or memory has run out, so it ignores interrupts and needs a third of the toolkit's memory.
 */
public final class FirstFit {
    static final String ID = "first-fit";

    private static final int NO_RING = -1;

    private final Contest contest;

    /** The rings that are worth taking. Ratios that agree to nine digits may be in either order. */
    private final int[] order;

    /** The first in that order that does not fit. */
    private final int breakRing;

    /** Sorts the rings. */
    public FirstFit(Contest contest) {
        this.contest = contest;
        order = Rules.byFalling(
                IntStream.range(0, contest.rings()).filter(ring -> gain(ring) > 0 && cost(ring) <= contest.arrows()),
                ring -> (double) gain(ring) / cost(ring));
        int count = order.length;
        int place = 0;
        for (long left = contest.arrows(); place < count && cost(order[place]) <= left; place++) {
            left -= cost(order[place]);
        }
        breakRing = place < count ? order[place] : NO_RING;
    }

    /** Returns the gain for each arrow of the first ring that does not fit, or 0 if all do. */
    public double breakRatio() {
        return breakRing == NO_RING ? 0 : (double) gain(breakRing) / cost(breakRing);
    }

    /** Fills up twice, since one large break ring may be worth more than all that come before it. */
    Outcome outcome() {
        BitSet plain = fill(NO_RING);
        BitSet withBreak = fill(breakRing);
        BitSet taken = gain(withBreak) > gain(plain) ? withBreak : plain;
        long[] shots = new long[contest.rings()];
        long left = contest.arrows();
        for (int ring = 0; ring < shots.length; ring++) {
            shots[ring] = taken.get(ring) ? cost(ring) : 0;
            left -= shots[ring];
        }
        shots[contest.lowestRing()] += left;
        return contest.score(shots);
    }

    private BitSet fill(int first) {
        BitSet taken = new BitSet(contest.rings());
        long left = contest.arrows();
        if (first != NO_RING) {
            taken.set(first);
            left -= cost(first);
        }
        for (int ring : order) {
            if (ring != first && cost(ring) <= left) {
                taken.set(ring);
                left -= cost(ring);
            }
        }
        return taken;
    }

    /**
     * Takes the rings with a better ratio than the break ring's, and counts each arrow that is left or lacking at that
     * ratio. This is a bound whichever ring breaks, so the order need not be exact.
     */
    long bound() {
        long margin = 0;
        for (int ring = 0; ring < contest.rings(); ring++) {
            margin -= gain(ring) - contest.value(ring);
        }
        long left = contest.arrows();
        for (int ring : order) {
            if (breakRing == NO_RING
                    || Products.compare(gain(ring), cost(breakRing), gain(breakRing), cost(ring)) > 0) {
                margin += gain(ring);
                left -= cost(ring);
            }
        }
        return breakRing == NO_RING
                ? margin
                : margin
                        + BigInteger.valueOf(left)
                                .multiply(BigInteger.valueOf(gain(breakRing)))
                                .divide(BigInteger.valueOf(cost(breakRing)))
                                .longValueExact();
    }

    private long gain(BitSet rings) {
        return rings.stream().mapToLong(this::gain).sum();
    }

    private long gain(int ring) {
        return Rules.gain(contest, ring);
    }

    private long cost(int ring) {
        return contest.hits(ring) + 1;
    }
}
