package dev.archery.strategies.dp;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import java.util.ArrayList;
import java.util.List;

/**
 * Dynamic programming on any board. Most boards are done after one short {@link CoreSearch}. On the others, no one can
 * tell beforehand what will help, so the helps take turns, and each turn is longer than the last:
 *
 * <ul>
 *   <li>the same search under the tighter bounds of {@link RingCount};
 *   <li>{@link LowestRingsFirst}, where very many sets are tied;
 *   <li>and the {@link PlainTable}, once the searches have taken about as long as that will.
 * </ul>
 */
final class BoardSolver {
    /** The side that is the more likely to finish has turns this many times as long. */
    private static final int FAVOUR = 4;

    /** Bounds by the number of rings get the longer turns once they leave no more than this share of the budget. */
    private static final double MUCH_TIGHTER = 0.6;

    /** They get no turn while they leave more than this share. */
    private static final double TIGHTER = 0.97;

    private final Knapsack items;
    private final Incumbent incumbent;
    private final Tuning tuning;
    private final Core whole;

    BoardSolver(Knapsack items, Incumbent incumbent, Tuning tuning) {
        this.items = items;
        this.incumbent = incumbent;
        this.tuning = tuning;
        whole = Core.of(Prices.ofTheBreakItem(items), items.items());
    }

    ItemSet solve() {
        try {
            if (search()) {
                return incumbent.best();
            }
        } catch (GaveUpException e) {
            if (e.reason() != Reason.MEMORY || !PlainTable.isFeasible(inPlay())) {
                throw e;
            }
        }
        return PlainTable.best(inPlay(), incumbent);
    }

    private Core inPlay() {
        return whole.narrowedTo(Goal.toMatch(items, incumbent.best()));
    }

    /** Returns true once the incumbent has the best set, or false if the table is now the better bet. */
    private boolean search() {
        CoreSearch plain = new CoreSearch(whole, incumbent, tuning);
        // Setting the helps up takes passes over the items in play, which are more on a larger board, up to a point.
        long turn = tuning.firstTurn() + tuning.firstTurn() * Math.min(items.size(), 10_000) / 1_000;
        if (plain.advance(turn)) {
            return true;
        }
        Core core = inPlay();
        Branch unsplit = new Branch(core, plain);
        List<Core> byCount = RingCount.split(core, incumbent);
        List<Branch> branches = new ArrayList<>();
        long stepsToTable =
                PlainTable.isFeasible(core) ? PlainTable.entries(core) / tuning.entriesToAStep() : Long.MAX_VALUE;
        for (long spent = 0; spent <= stepsToTable; turn += turn / 2 + 1) {
            long brief = Math.min(turn, stepsToTable / (4 * FAVOUR) + 1);
            double share = shareOfTheBudget(byCount);
            if (share <= TIGHTER && branches.isEmpty()) {
                byCount.forEach(part -> branches.add(new Branch(part, new CoreSearch(part, incumbent, tuning))));
            }
            long splitSteps = share <= MUCH_TIGHTER ? FAVOUR * brief : brief;
            long unsplitSteps = share <= MUCH_TIGHTER ? brief : FAVOUR * brief;
            spent += unsplitSteps + splitSteps * branches.size();
            boolean allBranchesAreDone = branches.removeIf(branch -> branch.advance(splitSteps)) && branches.isEmpty();
            if (allBranchesAreDone || unsplit.advance(unsplitSteps)) {
                return true;
            }
            incumbent.tighten(plain.bound());
            branches.stream().mapToLong(branch -> branch.search.bound()).max().ifPresent(incumbent::tighten);
        }
        return false;
    }

    private double shareOfTheBudget(List<Core> byCount) {
        Goal goal = Goal.toMatch(items, incumbent.best());
        return byCount.isEmpty() ? 1 : byCount.get(0).budget(goal) / whole.budget(goal);
    }

    /** The sets of one core, and two ways to find the best of them. */
    private final class Branch {
        final CoreSearch search;
        final LowestRingsFirst ties;

        Branch(Core core, CoreSearch search) {
            this.search = search;
            ties = new LowestRingsFirst(core, incumbent, tuning);
        }

        boolean advance(long steps) {
            return search.advance(steps) || ties.advance(steps);
        }
    }
}
