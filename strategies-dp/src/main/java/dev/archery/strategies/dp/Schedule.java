package dev.archery.strategies.dp;

import dev.archery.strategies.dp.Search.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongToDoubleFunction;

/**
 * Which searches run on a board, and for how long. No answer depends on anything here.
 *
 * <p>Most boards are solved in one short slice. On the others, no one can tell beforehand which search will finish
 * first. So they all get slices, one after another, and those that are less likely to finish get only a share of each.
 */
final class Schedule {
    /** Each slice is longer than the last by one part in so many. */
    private static final int GROWTH = 16;

    private static final long LONGEST_SLICE = 1L << 50;

    // The shares of a search that is likely to finish first, unlikely to, and very unlikely to.
    private static final double FULL = 1;
    private static final double SMALL = 1 / 4.0;
    private static final double TINY = 1 / 32.0;

    // The parts of the gap that a cardinality bound leaves if it is decisive, much tighter, or tighter at all.
    private static final double DECISIVE = 0.05;
    private static final double MUCH_TIGHTER = 0.6;
    private static final double TIGHTER = 0.97;

    /** If the bound is off by more goals than this, too few sets are tied at it for a {@link LowestRingsFirst}. */
    private static final int MOST_GOALS = 4;

    /** A split by each count goes no further than this from the greedy count. */
    private static final int MOST_COUNTS = 256;

    /** An {@link ExactFill} solves no more subset-sum problems than this. */
    private static final int MOST_FILLS = 64;

    /** Up to so many free items, or kinds of them, the expanding core is about as quick as a fill. */
    private static final int FEW_FREE = 36;

    private static final int FEW_KINDS = 8;

    /** A fill may go on for so many times as long as the expanding core beside it took to run out of memory. */
    private static final int PATIENCE = 3;

    /** The most steps that the plain search is given in tiny shares, while a decisive bound tries its luck. */
    private static final long HEAD_START = 50_000;

    /** A whole bitset is quicker than balancing, if the capacity is below so many times the largest cost. */
    private static final int SHORT_BITSET = 100;

    /** Beyond so many items a step gets slower, as each set that is offered is a copy of a long bitset. */
    private static final int LARGE_BOARD = 10_000;

    /** On such a board, a step takes about as long as a pass over so many items. */
    private static final int ITEMS_IN_A_STEP = 128;

    private final Tuning tuning;

    Schedule(Tuning tuning) {
        this.tuning = tuning;
    }

    /** Returns when the incumbent has the best set. */
    void solve(Core whole) {
        // The other searches take passes over the board to set up, so a larger board waits longer for them.
        long slice = tuning.firstSlice() + tuning.firstSlice() * Math.min(whole.open.length, LARGE_BOARD) / 1_500;
        Search plain = new AnyOf(direct(whole), lowestRingsFirst(whole));
        Status status = plain.advance(slice);
        Search all = null;
        while (status == Status.PAUSED && whole.gap() >= 0 && !whole.incumbent.isProved()) {
            all = all == null ? withAuxiliaries(whole.reduced(), plain) : all;
            whole.incumbent.tighten(all.bound());
            status = all.advance(slice);
            slice = Math.min(LONGEST_SLICE, slice + slice / GROWTH + 1);
        }
        if (status == Status.ABANDONED) {
            throw new IllegalStateException("every search was abandoned, which the expanding core never is");
        }
    }

    /** Returns the searches that take a core as it is. */
    Search direct(Core core) {
        if (core.gap() < 0) {
            return Search.ended(Status.SOLVED);
        }
        Candidates candidates = new Candidates(core);
        int[] free = candidates.free();
        if (free.length < tuning.fewestFree() || !ExactFill.appliesTo(core, free)) {
            return new ExpandingCore(core, candidates, tuning);
        }
        Search expanding = new Deferred(0, () -> new ExpandingCore(core, candidates, tuning));
        boolean isFillLikelier =
                free.length == core.open.length && free.length > FEW_FREE && !areOfFewKinds(core, free);
        // The first steps of the expanding core find a good set, which is worth having if time runs out.
        return new AnyOf(
                PATIENCE,
                ExactFill.of(core, free, MOST_FILLS, this::subsetSum),
                new Share(expanding, given -> isFillLikelier && given > 3L * free.length ? TINY : FULL));
    }

    private static boolean areOfFewKinds(Core core, int[] free) {
        int kinds = 1;
        for (int i = 1; i < free.length && kinds <= FEW_KINDS; i++) {
            kinds += core.items.cost(free[i]) == core.items.cost(free[i - 1]) ? 0 : 1;
        }
        return kinds <= FEW_KINDS;
    }

    private Search subsetSum(SubsetSum problem) {
        if (!problem.isPlain()) {
            return depthFirst(problem);
        }
        BalancedFill balanced = new BalancedFill(problem);
        boolean isShort = problem.capacity < SHORT_BITSET * problem.largestCost;
        return new AnyOf(
                balanced.followedBy(this::depthFirst),
                new BitsetFill(balanced::rest),
                new Share(balanced, given -> isShort ? SMALL : FULL));
    }

    /** Backtracking is mostly lucky early or not at all, and how early depends on the size of the costs. */
    private Search depthFirst(SubsetSum problem) {
        long lucky = problem.largestCost / 4 + problem.size();
        return new Share(new DepthFirstFill(problem, tuning.firstSlice()), given -> given < lucky ? FULL : SMALL);
    }

    private Search withAuxiliaries(Core core, Search plain) {
        Search eachCount = new Deferred(
                core.open.length * tuning.warmUp(),
                () -> allOf(CardinalityBound.splitByEachCount(core.reduced(), MOST_COUNTS)));
        List<Core> parts = CardinalityBound.split(core);
        if (parts.isEmpty()) {
            return new AnyOf(plain, eachCount, table(core));
        }
        // Such a bound mostly leaves a fill, whose luck runs out the later the larger the costs are.
        long early = Math.min(HEAD_START, core.items.cost(core.items.breakItem()) / 128);
        return new AnyOf(
                new Share(allOf(parts), given -> {
                    double left = gapLeft(parts, core);
                    return left <= MUCH_TIGHTER ? FULL : left <= TIGHTER ? SMALL : TINY;
                }),
                new Share(plain, given -> {
                    double left = gapLeft(parts, core);
                    return left <= DECISIVE && given < early ? TINY : left <= MUCH_TIGHTER ? SMALL : FULL;
                }),
                eachCount,
                table(core));
    }

    private Search allOf(List<Core> parts) {
        List<Search> searches = new ArrayList<>();
        for (Core part : parts) {
            searches.add(new Deferred(0, part.bound(), () -> new AnyOf(direct(part), lowestRingsFirst(part))));
        }
        return parts.isEmpty() ? Search.ended(Status.ABANDONED) : new AllOf(searches);
    }

    private static double gapLeft(List<Core> parts, Core core) {
        return Math.max(parts.get(0).gap(), parts.get(parts.size() - 1).gap()) / core.gap();
    }

    private Search lowestRingsFirst(Core core) {
        long steps = Math.min(core.open.length, LARGE_BOARD + core.open.length / ITEMS_IN_A_STEP);
        return new Deferred(steps, () -> new LowestRingsFirst(core, tuning.fewestTied(), MOST_GOALS, this::direct));
    }

    /** The table waits until the others have taken as long as it will. On free items alone, a bitset beats it. */
    private Search table(Core core) {
        return BellmanTable.isFeasible(core) && !core.hasOnlyFreeItems()
                ? new Deferred(
                        BellmanTable.entries(core) / tuning.entriesInAStep(), () -> new BellmanTable(core.reduced()))
                : Search.ended(Status.ABANDONED);
    }

    /** A search that gets only a share of each slice, which may depend on the steps that it has been given so far. */
    private static final class Share implements Search {
        private final Search search;
        private final LongToDoubleFunction share;
        private long given;

        Share(Search search, LongToDoubleFunction share) {
            this.search = search;
            this.share = share;
        }

        @Override
        public Status advance(long steps) {
            long own = 1 + (long) (steps * share.applyAsDouble(given));
            given += own;
            return search.advance(own);
        }

        @Override
        public long bound() {
            return search.bound();
        }
    }
}
