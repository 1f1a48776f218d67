package dev.archery.strategies.dp.subsetsum;

import dev.archery.strategies.dp.bound.Subproblem;
import dev.archery.strategies.dp.search.Search;

/** Lets a test in another package run one method of subset-sum alone. */
public enum Fill {
    BITSET,
    BALANCING,
    DEPTH_FIRST;

    /** This method gets the problems that any may take, and the depth-first search the others. */
    public Search of(Subproblem problem) {
        int[] free = problem.items.sorted(problem.relaxation.within(problem.open, -1, 0), problem.items::rank);
        return problem.areOnARisingLine(free)
                ? ExactFill.of(problem, free, 16, sum -> switch (sum.isPlain() ? this : DEPTH_FIRST) {
                    case BITSET -> new BitsetFill(() -> sum);
                    case BALANCING -> new BalancedFill(sum);
                    case DEPTH_FIRST -> new DepthFirstFill(sum, 1);
                })
                : Search.ended(Search.Status.ABANDONED);
    }
}
