package dev.archery.internal.run;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Progress;
import dev.archery.Strategy;
import dev.archery.internal.contest.Placement;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.Puzzle;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Lets a strategy that solves contests, and not knapsacks, take part in a run. */
public final class ContestAdapter {
    /** Says whether a toolkit strategy has a {@code search} of its own. */
    private static final class OverridesSearch extends ClassValue<Boolean> {
        static final OverridesSearch BY_CLASS = new OverridesSearch();

        @Override
        protected Boolean computeValue(Class<?> type) {
            try {
                return type.getMethod("search", Contest.class, Progress.class).getDeclaringClass()
                        != KnapsackStrategy.class;
            } catch (NoSuchMethodException e) {
                throw new LinkageError("every strategy has the method search", e);
            }
        }
    }

    private final Contest contest;
    private final Knapsack items;
    private final boolean isPacking;

    /** Most packings need no adapter, so theirs are made only on demand. */
    private final @Nullable RingItems ringsOfAContest;

    private ContestAdapter(Contest contest, Knapsack items, @Nullable RingItems ringsOfAContest) {
        this.contest = contest;
        this.items = items;
        this.ringsOfAContest = ringsOfAContest;
        isPacking = ringsOfAContest == null;
    }

    static ContestAdapter ofContest(Contest contest, RingItems rings) {
        return new ContestAdapter(contest, rings.items, rings);
    }

    public static ContestAdapter ofPacking(Contest contest, Knapsack items) {
        return new ContestAdapter(contest, items, null);
    }

    static boolean inheritsSearch(KnapsackStrategy strategy) {
        return !OverridesSearch.BY_CLASS.get(strategy.getClass());
    }

    private RingItems rings() {
        return ringsOfAContest != null ? ringsOfAContest : RingItems.ofPacking(contest, items);
    }

    /**
     * It serves any strategy that is not on the toolkit. In a contest it also serves one that overrides {@code search}, and
     * on the puzzle all, since {@code search} is what tries {@code packPuzzle}.
     */
    boolean serves(Strategy strategy) {
        return !(strategy instanceof KnapsackStrategy toolkit
                && (isPacking || (!(contest instanceof Puzzle) && inheritsSearch(toolkit))));
    }

    /** Calls the strategy's {@code search}. The reports are as for {@link Incumbent#search}. */
    ItemSet search(Strategy strategy, BiFunction<ItemSet, Long, ItemSet> reports) {
        RingItems rings = rings();
        // Many outcomes have one set, so the strategy's best is kept as an outcome.
        AtomicReference<@Nullable Outcome> reported = new AtomicReference<>();
        Outcome answer = checked(strategy, strategy.search(contest, (own, bound) -> {
            Outcome checked = checked(strategy, own);
            Outcome best = Objects.requireNonNull(reported.updateAndGet(earlier -> better(checked, earlier)));
            ItemSet set = rings.setOf(best);
            ItemSet shared = reports.apply(set, rings.maxGain(bound));
            return shared.gain() > set.gain() ? better(best, rings.place(shared)) : best;
        }));
        Outcome best = better(answer, reported.get());
        if (strategy.isExact() && !isPacking && contest.ordering().compare(best, answer) > 0) {
            throw new IllegalStateException("strategy '" + strategy.id() + "' is wrong: it gave " + answer
                    + " as the best, but had reported " + best);
        }
        return rings.setOf(strategy.isExact() ? answer : best);
    }

    @SuppressWarnings("ReferenceEquality") // Most reports repeat the last, and comparing is a pass over the board.
    private Outcome better(Outcome outcome, @Nullable Outcome other) {
        return other != null && other != outcome && contest.ordering().compare(other, outcome) > 0 ? other : outcome;
    }

    /** A set that beats another in the knapsack may lose the contest's tie, where the lowest ring is worth something. */
    boolean givesABetterOutcome(ItemSet set, ItemSet other) {
        RingItems rings = rings();
        Outcome ofTheOther = rings.place(other);
        return contest.ordering().compare(rings.place(set), ofTheOther) > 0;
    }

    private Outcome checked(Strategy strategy, @Nullable Outcome outcome) {
        if (!(outcome instanceof Placement placement && placement.contest().equals(contest))) {
            throw new IllegalStateException("'" + strategy.id() + "' gave no outcome of this contest");
        }
        return placement;
    }
}
