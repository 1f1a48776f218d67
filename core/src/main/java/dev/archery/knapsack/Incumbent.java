package dev.archery.knapsack;

import dev.archery.GaveUpException;
import dev.archery.Strategy;
import dev.archery.internal.Exchange;
import dev.archery.internal.Meter;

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

    private final Knapsack items;
    private final Exchange<ItemSet> exchange;
    private ItemSet best;
    private long bound;
    private long sinceCheck;
    private long sinceReport;
    private String proof = "";

    private Incumbent(Knapsack items, Exchange<ItemSet> exchange) {
        this.items = items;
        this.exchange = exchange;
        best = items.greedy();
        bound = items.bound();
    }

    /** Has a strategy find the best set, unless that is plainly the greedy one. */
    static ItemSet search(Knapsack items, KnapsackStrategy strategy, Exchange<ItemSet> exchange) {
        if (items.bound() == items.greedy().gain()) {
            // No set gains more, none gains as much for less, and ratio order has put the smaller ranks first.
            Meter.count(0, "the greedy bound");
            return items.greedy();
        }
        Incumbent incumbent = new Incumbent(items, exchange);
        incumbent.provedBy(strategy.id());
        ItemSet set;
        try {
            set = strategy.pack(items, incumbent);
        } catch (GaveUpException | OutOfMemoryError e) {
            incumbent.report();
            throw e;
        } finally {
            Meter.count(incumbent.sinceCheck, incumbent.proof);
        }
        incumbent.offer(set);
        if (set.cost() > items.arrows() || (strategy.isExact() && incumbent.best.isBetterThan(set))) {
            throw new IllegalStateException("strategy '" + strategy.id() + "' is wrong: pack returned " + set
                    + ", which is not the best set for " + items.arrows() + " arrows");
        }
        set = incumbent.best.isBetterThan(set) ? incumbent.best : set;
        if (!strategy.isExact() || set.gain() > incumbent.bound) {
            // A heuristic's bound is a part of its answer. One that the result refutes should show even in a short
            // search.
            incumbent.report();
        }
        return set;
    }

    /** {@return the best affordable set so far} */
    public ItemSet best() {
        return best;
    }

    /** {@return whether a set is worth offering: it is affordable, and beats the best so far or, in a contest, ties} */
    public boolean isMatchedBy(long cost, long gain) {
        return gain >= best.gain() && cost <= (gain == best.gain() ? items.mostCostToMatch(best) : items.arrows());
    }

    /**
     * {@return whether the search may stop, which is never so where ties are broken} The best so far then reaches the
     * bound, and even with a fraction of the break item, no cheaper set could.
     */
    public boolean isProved() {
        ItemSet greedy = items.greedy();
        int pivot = items.breakItem();
        long moreCost = items.mostCostToMatch(best) - greedy.cost();
        return best.gain() >= bound
                && Products.compare(moreCost, items.gain(pivot), best.gain() - greedy.gain(), items.cost(pivot)) < 0;
    }

    /**
     * Keeps a set if it is affordable and better than the best so far, tie-break included.
     *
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
     * Counts work. A search must call this as it goes: every so often it polls the time limit and the interrupt flag,
     * and passes the best set and the bound on.
     *
     * @param steps the work since the last call, in steps of a few nanoseconds
     * @throws GaveUpException if the time is up, the thread is interrupted, or the result is no longer wanted
     */
    public void step(long steps) {
        sinceCheck += steps;
        if (sinceCheck >= STEPS_TO_A_CHECK) {
            sinceReport += sinceCheck;
            Meter.count(sinceCheck, null);
            sinceCheck = 0;
            Guard.checkInterrupt();
            if (sinceReport >= STEPS_TO_A_REPORT + 8L * items.size()) {
                sinceReport = 0;
                report();
            }
        }
    }

    /**
     * Names the method that gave the proof, for a strategy that has several. The last call counts, and until then it is the id.
     *
     * @param method words that can follow "proved by"
     */
    public void provedBy(String method) {
        proof = method;
    }

    private void report() {
        offer(exchange.report(best, bound));
    }
}
