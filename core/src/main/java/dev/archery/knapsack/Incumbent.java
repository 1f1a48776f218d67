package dev.archery.knapsack;

import dev.archery.GaveUpException;
import dev.archery.Strategy;

/**
 * The best set that a search has so far, and the tightest bound. It begins with the greedy set and its bound, and
 * belongs to the thread of one search.
 *
 * <p>What it is told is not lost if the search is cut short: {@link Strategy#attempt} returns it. While strategies
 * race, each also gets the others' sets through it.
 */
public final class Incumbent {
    private static final long STEPS_TO_A_CHECK = 1 << 13;

    /** A report costs a pass over the board, which an easy board should never pay. So they are this far apart. */
    private static final long STEPS_TO_A_REPORT = 1 << 15;

    /** Takes the best set and the bound, and returns the best set that anyone has. */
    interface Listener {
        ItemSet exchange(ItemSet best, long bound);
    }

    private final Knapsack items;
    private final Listener listener;
    private ItemSet best;
    private long bound;
    private long sinceCheck;
    private long sinceReport;

    Incumbent(Knapsack items, Listener listener) {
        this.items = items;
        this.listener = listener;
        best = items.greedy();
        bound = items.bound();
    }

    /** {@return the best affordable set so far} */
    public ItemSet best() {
        return best;
    }

    /**
     * Says whether a set would be worth making and offering.
     *
     * @param cost what it costs
     * @param gain what it gains
     * @return whether it is affordable, and at least ties with the best so far
     */
    public boolean isMatchedBy(long cost, long gain) {
        return gain >= best.gain() && cost <= (gain == best.gain() ? best.cost() : items.arrows());
    }

    /**
     * Keeps a set if it is affordable and better than the best so far, tie-break included.
     *
     * @param set a set of this search's knapsack
     * @throws IllegalArgumentException if it belongs to another knapsack
     */
    public void offer(ItemSet set) {
        if (set.isBetterThan(best) && set.cost() <= items.arrows()) {
            best = set;
        }
    }

    /**
     * Notes a bound, if it is tighter than the one so far.
     *
     * @param gain a gain that no affordable set exceeds, except perhaps the best so far
     */
    public void tighten(long gain) {
        bound = Math.min(bound, Math.max(best.gain(), gain - gain % items.gainStep()));
    }

    /**
     * Counts work. A search must call this as it goes: every so often it polls the time limit and the interrupt flag, and passes the best
     * set and the bound on.
     *
     * @param steps the work since the last call, in steps of a few nanoseconds
     * @throws GaveUpException if the time is up, the thread is interrupted, or the result is no longer wanted
     */
    public void step(long steps) {
        sinceCheck += steps;
        if (sinceCheck >= STEPS_TO_A_CHECK) {
            sinceReport += sinceCheck;
            sinceCheck = 0;
            Guard.checkInterrupt();
            if (sinceReport >= STEPS_TO_A_REPORT + 8L * items.size()) {
                sinceReport = 0;
                report();
            }
        }
    }

    void report() {
        offer(listener.exchange(best, bound));
    }

    /** Takes the search's result. If that refutes the bound, it is reported, so that even a short search shows it. */
    void finish(ItemSet result) {
        offer(result);
        if (best.gain() > bound) {
            report();
        }
    }
}
