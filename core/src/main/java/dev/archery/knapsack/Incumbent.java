package dev.archery.knapsack;

import dev.archery.GaveUpException;
import dev.archery.Strategy;
import dev.archery.internal.Deadline;
import dev.archery.internal.Meter;
import java.util.function.BiFunction;

/**
 * The best set that a search has so far, and the tightest bound. It begins with the greedy set and its bound. Only one
 * thread at a time may use it, except for {@link #checkInterrupt}.
 *
 * <p>What it is told is not lost if the search is cut short: {@link Strategy#attempt} returns it. While strategies
 * race, each also gets the others' sets through it.
 */
public final class Incumbent {
    private static final long STEPS_PER_CHECK = 1 << 13;

    /** A report costs a pass over the board, which an easy board should never pay. So they are this far apart. */
    private static final long STEPS_PER_REPORT = 1 << 15;

    private final Knapsack items;
    private final Meter meter;
    private final Thread owner = Thread.currentThread();
    private final BiFunction<ItemSet, Long, ItemSet> reports;
    private ItemSet best;
    private long bound;
    private long sinceCheck;
    private long sinceReport;
    private String proof;
    private volatile boolean hasEnded;

    private Incumbent(Knapsack items, Meter meter, String proof, BiFunction<ItemSet, Long, ItemSet> reports) {
        this.items = items;
        this.meter = meter;
        this.proof = proof;
        this.reports = reports;
        best = items.greedy();
        bound = items.bound();
    }

    /**
     * Has a strategy find the best set on this thread, unless that is plainly the greedy one.
     *
     * @param reports takes the best set and the bound now and then, and returns the best set that anyone has
     * @hidden It is public only for Archery's internal packages.
     */
    @SuppressWarnings("InvalidBlockTag") // Error Prone does not know that a method may be hidden.
    public static ItemSet search(
            Knapsack items, KnapsackStrategy strategy, BiFunction<ItemSet, Long, ItemSet> reports) {
        if (items.bound() == items.greedy().gain()) {
            // No set gains more, none gains as much for less, and ratio order has put the smaller ranks first.
            Meter.addToCurrent(0, "the greedy bound");
            return items.greedy();
        }
        Meter current = Meter.current();
        Incumbent incumbent =
                new Incumbent(items, current != null ? current : new Meter(Deadline.NEVER), strategy.id(), reports);
        return current != null ? incumbent.run(strategy) : incumbent.meter.during(() -> incumbent.run(strategy));
    }

    private ItemSet run(KnapsackStrategy strategy) {
        long heldBefore = meter.memory().held();
        ItemSet set;
        try {
            set = strategy.pack(items, this);
        } catch (GaveUpException | OutOfMemoryError e) {
            report();
            throw e;
        } finally {
            hasEnded = true;
            meter.add(sinceCheck, proof);
            meter.memory().hold(heldBefore - meter.memory().held());
        }
        offer(set);
        if (set.cost() > items.arrows() || (strategy.isExact() && best.isBetterThan(set))) {
            throw new IllegalStateException("strategy '" + strategy.id() + "' is wrong: pack returned " + set
                    + ", which is not the best set for a capacity of " + items.arrows());
        }
        set = best.isBetterThan(set) ? best : set;
        // A heuristic's bound is a part of its answer, and a bound that the result refutes should show in a short
        // search too.
        if (!strategy.isExact() || set.gain() > bound) {
            report();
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
        if (sinceCheck >= STEPS_PER_CHECK) {
            sinceReport += sinceCheck;
            meter.add(sinceCheck, "");
            sinceCheck = 0;
            checkInterrupt();
            if (sinceReport >= STEPS_PER_REPORT + 8L * items.size()) {
                sinceReport = 0;
                report();
            }
        }
    }

    /**
     * Gives up if the search is to stop. Any thread may call this, so it is how the threads that a search starts see its time
     * limit, an interrupt of its own thread, and its end.
     */
    public void checkInterrupt() {
        meter.deadline().poll();
        if (hasEnded || owner.isInterrupted()) {
            throw Deadline.interrupted();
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
        offer(reports.apply(best, bound));
    }
}
