package dev.archery.internal.run;

import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.Strategy;
import dev.archery.internal.Meter;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of a knapsack while strategies work on it: the best set, who found it, and a bound.
 *
 * <p>A set is a fact, since it adds up its own gain. A bound, and that a set is the best, are only a strategy's claims. So
 * a claim to be the best is checked against the facts. Only the first strategy to report is believed on the bound, as if it
 * ran alone, and only until a set refutes it.
 */
final class Findings {
    /** One strategy's search. */
    static final class Racer {
        final Meter meter;
        private final Strategy strategy;
        private boolean isFinished;

        private Racer(Strategy strategy, Meter meter) {
            this.strategy = strategy;
            this.meter = meter;
        }

        private Effort effort() {
            return new Effort(
                    strategy.id(), meter.steps(), isFinished, isFinished && strategy.isExact() ? meter.proof() : "");
        }
    }

    private record Claim(String id, ItemSet set, boolean isAdapted) {}

    private final Knapsack items;
    private final List<Racer> racers = new ArrayList<>(1);
    private @Nullable Claim firstClaim;
    private @Nullable ItemSet best;
    private String finder = "";
    private long claimedBound = Long.MAX_VALUE;
    private @Nullable Racer boundSource;

    Findings(Knapsack items) {
        this.items = items;
    }

    synchronized ItemSet best() {
        return Objects.requireNonNull(best);
    }

    /** The best set only improves, so a bound that it has refuted stays refuted. */
    synchronized long bound() {
        return claimedBound < best().gain() ? items.bound() : Math.min(claimedBound, items.bound());
    }

    synchronized boolean isClaimed() {
        return firstClaim != null;
    }

    synchronized Racer enter(Strategy strategy, Meter meter) {
        Racer racer = new Racer(strategy, meter);
        racers.add(racer);
        return racer;
    }

    /** Once all earlier searches have ended, the next one to report is believed on the bound. */
    synchronized void resetBoundSource() {
        boundSource = null;
    }

    synchronized void report(Racer racer, ItemSet set, long bound) {
        boundSource = boundSource == null ? racer : boundSource;
        claimedBound = racer.equals(boundSource) ? Math.min(claimedBound, bound) : claimedBound;
        offer(racer.strategy.id(), set);
    }

    /** Of several that each found the best set, the first to prove it is named. A set that it got from a rival is that same object, and stays the rival's. */
    @SuppressWarnings("ReferenceEquality")
    synchronized void claim(Racer racer, ItemSet set, boolean isAdapted) {
        racer.isFinished = true;
        String id = racer.strategy.id();
        if (firstClaim == null) {
            firstClaim = new Claim(id, set, isAdapted);
            finder = best != null && (best == set || best.isBetterThan(set)) ? finder : id;
        }
        offer(id, set);
    }

    private void offer(String id, ItemSet set) {
        if (best == null || set.isBetterThan(best)) {
            best = set;
            finder = id;
        }
    }

    /** Returns the set that was claimed to be the best, unless a better one is known. */
    @SuppressWarnings("ReferenceEquality") // Comparing a set with itself would be a pass over it.
    synchronized Run.Result provedResult(ContestAdapter adapter) {
        Claim claim = Objects.requireNonNull(firstClaim);
        if (best != claim.set && best().isBetterThan(claim.set) && adapter.givesABetterOutcome(best(), claim.set)) {
            throw new IllegalStateException("strategy '" + claim.id + "' is wrong: it gave " + claim.set
                    + " as the best, but '" + finder + "' found " + best);
        }
        return new Run.Result(claim.set, claim.set.gain(), finder, claim.isAdapted, Optional.empty(), efforts());
    }

    /** A heuristic's answer stays its own, even where the first fit is better. */
    synchronized Run.Result heuristicResult(GaveUpException setback) {
        return new Run.Result(best(), bound(), finder, false, Optional.of(setback), efforts());
    }

    /** A strategy that has reported nothing, or little, still gets what can be had without a search. */
    synchronized Run.Result partialResult(GaveUpException setback) {
        offer(FirstFit.ID, FirstFit.of(items));
        return new Run.Result(best(), bound(), finder, false, Optional.of(setback), efforts());
    }

    private List<Effort> efforts() {
        Effort[] efforts = new Effort[racers.size()];
        for (int index = 0; index < efforts.length; index++) {
            efforts[index] = racers.get(index).effort();
        }
        return List.of(efforts);
    }
}
