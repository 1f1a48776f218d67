package dev.archery.internal.run;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.internal.Meter;
import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.Puzzle;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Implements {@link KnapsackStrategy#search}: one strategy solves a contest on the calling thread, without a run. */
public final class ToolkitSearch {
    /** Wants no reports, which spares their conversion. It is no lambda, since the first of those slows a start down. */
    public static final Progress NO_PROGRESS = new Progress() {
        @Override
        public Outcome report(Outcome best, long bound) {
            return best;
        }
    };

    static final String PUZZLE_PROOF = "its fast path for the puzzle";

    private ToolkitSearch() {}

    public static Outcome search(KnapsackStrategy strategy, Contest contest, Progress progress) {
        Guard.checkInterrupt();
        Lineup.requireTaken(strategy, contest);
        Outcome quickAnswer = onThePuzzle(strategy, contest);
        return quickAnswer != null ? quickAnswer : onTheItems(strategy, RingItems.of(contest), progress);
    }

    /** The one route to {@link KnapsackStrategy#packPuzzle}. Returns null where that does not apply. */
    static @Nullable Outcome onThePuzzle(KnapsackStrategy strategy, Contest contest) {
        if (contest instanceof Puzzle puzzle) {
            OptionalInt rings = strategy.packPuzzle(puzzle);
            if (rings.isPresent()) {
                Meter.addToCurrent(0, PUZZLE_PROOF);
                return puzzle.take(rings.getAsInt());
            }
        }
        return null;
    }

    private static Outcome onTheItems(KnapsackStrategy strategy, RingItems rings, Progress progress) {
        ItemSet set = Incumbent.search(rings.items, strategy, (own, bound) -> {
            Outcome shared = progress == NO_PROGRESS ? null : progress.report(rings.place(own), rings.margin(bound));
            return shared != null && shared.margin() > rings.place(own).margin() ? rings.setOf(shared) : own;
        });
        Outcome best = rings.place(set);
        RingItems others = strategy.isExact() ? rings.withLowestTaken(set) : null;
        if (others == null) {
            return best;
        }
        // The margin is settled by now, so there is nothing more to report than that.
        return others.placeIfBetter(
                Incumbent.search(others.items, strategy, (own, bound) -> {
                    progress.report(best, best.margin());
                    return own;
                }),
                best);
    }
}
