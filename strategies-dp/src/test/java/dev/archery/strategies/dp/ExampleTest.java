package dev.archery.strategies.dp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.strategies.dp.bound.Subproblem;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The numbers of the board that docs/algorithms.md walks through. */
class ExampleTest {
    private record Observer(String id, List<Number> seen) implements KnapsackStrategy {
        @Override
        public ItemSet pack(Knapsack items, Incumbent incumbent) {
            Subproblem problem = Subproblem.whole(items, incumbent);
            for (int item : items.sorted(problem.open, item -> -items.rank(item))) {
                seen.add(Math.round(problem.relaxation.reducedCost(item)));
            }
            seen.addAll(List.of(problem.bound(), Math.round(problem.gap())));
            new Schedule(Tuning.DEFAULT).solve(items, incumbent);
            seen.add(Math.round(problem.gap()));
            return incumbent.best();
        }
    }

    @Test
    void theReducedCostsTheBoundAndBothGapsAreThoseOnThePage() {
        Observer observer = new Observer("observer", new ArrayList<>());

        observer.solve(Contest.of(new long[] {50, 40, 27, 21, 7, 0}, new long[] {4, 3, 2, 2, 1, 0}, 11));

        assertThat(observer.seen).containsExactly(10L, 8L, 0L, 12L, 22L, 216L, 34L, 20L);
    }
}
