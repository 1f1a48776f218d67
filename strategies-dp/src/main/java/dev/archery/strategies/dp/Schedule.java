package dev.archery.strategies.dp;

import static dev.archery.strategies.dp.search.Search.FULL;
import static dev.archery.strategies.dp.search.Search.SMALL;
import static dev.archery.strategies.dp.search.Search.TINY;

import dev.archery.knapsack.Guard;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.Knapsack;
import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.expanding.Candidates;
import dev.archery.strategies.dp.search.Search;
import dev.archery.strategies.dp.search.Search.Status;
import dev.archery.strategies.dp.subsetsum.ExactFill;
import dev.archery.strategies.dp.window.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Which searches run on a board, and for how long. No answer depends on anything here.
 *
 * <p>Most boards are solved in one short slice, which for a packing goes to a {@link Window}. On the others, no one can
 * tell which search will finish first. So they all get slices, one after another, and those that are less likely to
 * finish get only a share of each.
 */
final class Schedule {
    /** Each slice is longer than the last by this fraction, given as its denominator. */
    private static final int GROWTH = 16;

    private static final long MAX_SLICE = 1L << 50;

    /** The first window has one more item for each this many of the board. */
    private static final int ITEMS_PER_WINDOW_ITEM = 80;

    /** On a larger board, too many sets are often tied for a window to settle the tie-break. */
    private static final int MAX_WINDOW_WITH_TIES = 12;

    private static final int FEW_OPEN = 100;

    // The parts of the gap that a cardinality bound leaves if it is decisive, much tighter, or tighter at all.
    private static final double DECISIVE = 0.05;
    private static final double MUCH_TIGHTER = 0.6;
    private static final double TIGHTER = 0.97;

    /** If the bound is off by more goals than this, too few sets are tied at it for a {@link SmallestRanksFirst}. */
    private static final int MAX_GOALS = 4;

    /** A split by each count goes no further than this from the greedy count. */
    private static final int MAX_COUNTS = 256;

    /** An {@link ExactFill} solves no more subset-sum problems than this. */
    private static final int MAX_FILLS = 64;

    /** Up to this many free items, or kinds of them, the expanding core is about as quick as a fill. */
    private static final int FEW_FREE = 36;

    private static final int FEW_KINDS = 8;

    /** A fill may go on for this many times as long as the expanding core beside it took to run out of memory. */
    private static final int FILL_TIME_FACTOR = 3;

    /** The most steps that the plain search is given in tiny shares, while the search under a decisive bound goes first. */
    private static final long HEAD_START = 50_000;

    /** Beyond this many items a step gets slower, as each set that is offered is a copy of a long bitset. */
    private static final int LARGE_BOARD = 10_000;

    /** On such a board, a step takes about as long as a pass over this many items. */
    private static final int ITEMS_PER_STEP = 128;

    private static final String BOUND = "a set that reaches the bound";

    private final Tuning tuning;

    Schedule(Tuning tuning) {
        this.tuning = tuning;
    }

    /** Returns when the incumbent has the best set. */
    void solve(Knapsack items, Incumbent incumbent) {
        if (items.breaksTies() && items.size() > MAX_WINDOW_WITH_TIES) {
            solve(Subproblem.whole(items, incumbent), null);
            return;
        }
        Search window = Window.of(items, incumbent, tuning.windowItems() + items.size() / ITEMS_PER_WINDOW_ITEM);
        Status status = window.advance(tuning.firstSlice() / 2 + items.size() / 8);
        if (status != Status.SOLVED) {
            solve(Subproblem.whole(items, incumbent).reduced(), status == Status.PAUSED ? window : null);
        }
    }

    /** Goes on with a window that has paused, if there is one. */
    private void solve(Subproblem problem, @Nullable Search window) {
        // The other searches take passes over the board to set up, so a larger board gets longer slices.
        long slice = tuning.firstSlice() + tuning.firstSlice() * Math.min(problem.open.length, LARGE_BOARD) / 1_500;
        Search general = Search.deferred(0, () -> Search.anyOf(direct(problem), smallestRanksFirst(problem)));
        Search plain = window == null ? general : window.orElse(general);
        // A packing that is still large after its window needs a better bound more than a longer search.
        boolean isPlainFirst = window == null && (problem.items.breaksTies() || problem.open.length <= FEW_OPEN);
        Status status = isPlainFirst ? plain.advance(slice) : Status.PAUSED;
        Search all =
                status == Status.PAUSED ? withAuxiliaries(isPlainFirst ? problem.reduced() : problem, plain) : plain;
        slice = isPlainFirst ? slice : slice / 2 + 1;
        while (status == Status.PAUSED && problem.gap() >= 0 && !problem.incumbent.isProved()) {
            // A search that is saving up its steps does not poll the time limit itself.
            Guard.checkInterrupt();
            problem.incumbent.tighten(all.bound());
            status = all.advance(slice);
            slice = Math.min(MAX_SLICE, slice + slice / GROWTH + 1);
        }
        if (status == Status.PAUSED) {
            problem.incumbent.provedBy(BOUND);
        } else if (status == Status.ABANDONED) {
            throw new IllegalStateException("every search was abandoned, which the expanding core never is");
        }
    }

    /** Returns the searches that take a subproblem as it is. */
    Search direct(Subproblem problem) {
        if (problem.gap() < 0) {
            return Search.ended(Status.SOLVED).named(BOUND, problem.incumbent);
        }
        Candidates candidates = new Candidates(problem);
        int[] free = candidates.free();
        if (free.length < tuning.minFreeItems() || !problem.areOnARisingLine(free)) {
            return tuning.expandingCore(problem, candidates);
        }
        Search expanding = Search.deferred(0, () -> tuning.expandingCore(problem, candidates));
        boolean isFillLikelier =
                free.length == problem.open.length && free.length > FEW_FREE && !areOfFewKinds(problem, free);
        // The first steps of the expanding core find a good set, which is worth having if time runs out.
        return Search.anyOf(
                FILL_TIME_FACTOR,
                ExactFill.of(problem, free, MAX_FILLS, tuning.firstSlice()).named("subset-sum", problem.incumbent),
                expanding.withShare(given -> isFillLikelier && given > 3L * free.length ? TINY : FULL));
    }

    private static boolean areOfFewKinds(Subproblem problem, int[] free) {
        int kinds = 1;
        for (int i = 1; i < free.length && kinds <= FEW_KINDS; i++) {
            kinds += problem.items.cost(free[i]) == problem.items.cost(free[i - 1]) ? 0 : 1;
        }
        return kinds <= FEW_KINDS;
    }

    /** Each waits for about as many steps as it takes to set up, or for more if it seldom helps. */
    private Search withAuxiliaries(Subproblem problem, Search plain) {
        long open = problem.open.length;
        boolean isOneRatio = problem.hasOnlyFreeItems();
        // A better bound seldom settles a tie-break, or a subset-sum problem.
        long patience = problem.items.breaksTies() || isOneRatio ? 16 : 1;
        List<Subproblem> parts = isOneRatio ? List.of() : problem.splitByCount();
        Search largeItems = later(4 * patience * open + tuning.warmUp() / 2, problem, rest -> byLargeItems(rest, parts))
                .named("a bound on the number of large items", problem.incumbent);
        Search intercepts = later(
                        patience * patience * open + 2 * tuning.warmUp(),
                        problem,
                        rest -> InterceptBound.of(rest, this::direct))
                .named("a bound on the fixed parts of the gains", problem.incumbent);
        Search remainders = later(
                        4 * open + 2 * tuning.firstSlice(), problem, rest -> Remainders.of(rest, this::direct))
                .named("the remainders", problem.incumbent);
        Search eachCount = later(open * tuning.warmUp(), problem, rest -> allOf(rest.splitByEachCount(MAX_COUNTS)))
                .named("a bound for each number of items", problem.incumbent);
        if (parts.isEmpty()) {
            return Search.anyOf(plain, intercepts, remainders, eachCount, largeItems);
        }
        // This bound usually leaves a subset-sum problem. Larger costs get a longer head start.
        long early = Math.min(HEAD_START, problem.items.cost(problem.items.breakItem()) / 128);
        return Search.anyOf(
                allOf(parts)
                        .named("a bound on the number of items", problem.incumbent)
                        .withShare(given -> {
                            double left = gapLeft(parts, problem);
                            return left <= MUCH_TIGHTER ? FULL : left <= TIGHTER ? SMALL : TINY;
                        }),
                plain.withShare(given -> {
                    double left = gapLeft(parts, problem);
                    return left <= DECISIVE && given < early ? TINY : left <= MUCH_TIGHTER ? SMALL : FULL;
                }),
                intercepts,
                remainders,
                eachCount,
                largeItems);
    }

    private static Search later(long steps, Subproblem problem, Function<Subproblem, Search> maker) {
        return Search.deferred(steps, () -> maker.apply(problem.reduced()));
    }

    /** It joins in only if its bound is much tighter than those that are at work already. */
    private Search byLargeItems(Subproblem problem, List<Subproblem> byAllItems) {
        List<Subproblem> parts = problem.splitByLargeItems();
        double toBeat = MUCH_TIGHTER * (byAllItems.isEmpty() ? 1 : gapLeft(byAllItems, problem));
        return allOf(!parts.isEmpty() && gapLeft(parts, problem) <= toBeat ? parts : List.of());
    }

    private Search allOf(List<Subproblem> parts) {
        List<Search> searches = new ArrayList<>();
        for (Subproblem part : parts) {
            searches.add(Search.bounded(part.bound(), () -> Search.anyOf(direct(part), smallestRanksFirst(part))));
        }
        return parts.isEmpty() ? Search.ended(Status.ABANDONED) : Search.allOf(searches);
    }

    private static double gapLeft(List<Subproblem> parts, Subproblem problem) {
        return Math.max(parts.get(0).gap(), parts.get(parts.size() - 1).gap()) / problem.gap();
    }

    private Search smallestRanksFirst(Subproblem problem) {
        long steps = Math.min(problem.open.length, LARGE_BOARD + problem.open.length / ITEMS_PER_STEP);
        return Search.deferred(
                        steps, () -> new SmallestRanksFirst(problem, tuning.minTiedItems(), MAX_GOALS, this::direct))
                .named("the smallest ranks first", problem.incumbent);
    }
}
