package dev.archery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.GaveUpException.Reason;
import dev.archery.internal.run.Auto;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.Packer;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class HeuristicTest {
    /** The greedy set has the first two rings, and a margin of 4. The best margin is 16, and the greedy bound 20. */
    private static final Contest CONTEST = Contest.of(new long[] {6, 10, 12, 0}, new long[] {1, 3, 5, 0}, 10);

    private static final Duration LIMIT = Duration.ofDays(1);

    private interface Bidding extends Strategy {
        @Override
        default String id() {
            return "guess";
        }

        @Override
        default boolean isExact() {
            return false;
        }

        @Override
        default OptionalLong estimate(Contest contest) {
            return OptionalLong.of(0);
        }
    }

    private static final class Greedy implements Bidding, KnapsackStrategy {
        @Override
        public ItemSet pack(Knapsack items, Incumbent incumbent) {
            return items.greedy();
        }
    }

    private static final Bidding ALL_ON_THE_LAST = contest -> {
        long[] shots = new long[contest.rings()];
        shots[shots.length - 1] = contest.arrows();
        return contest.score(shots);
    };

    @Test
    void anAttemptGivesItsOwnAnswerWithABoundAndNoProof() {
        Attempt greedy = new Greedy().attempt(CONTEST, LIMIT);
        Attempt plain = ALL_ON_THE_LAST.attempt(CONTEST, LIMIT);

        assertThat(List.of(greedy.best().margin(), plain.best().margin())).containsExactly(4L, -28L);
        assertThat(List.of(greedy, plain)).allSatisfy(attempt -> {
            assertThat(attempt.setback().orElseThrow().reason()).isEqualTo(Reason.INEXACT);
            assertThat(attempt.efforts()).containsExactly(new Effort("guess", 0, true, ""));
            assertThat(attempt.bound()).isEqualTo(20);
            assertThat(attempt.strategyId()).isEqualTo("guess");
        });
    }

    @Test
    void itsOwnMarginIsNoBoundWhereTheLowestRingIsWorthSomething() {
        Contest contest = Contest.of(new long[] {6, 10, 12, 5}, new long[] {1, 3, 5, 2}, 10);

        assertThat(new Greedy().attempt(contest, LIMIT).bound()).isGreaterThanOrEqualTo(11);
    }

    @Test
    void whateverPromisesTheBestGivesUp() {
        Packer<Long> packer = Packer.<Long>of(item -> item, item -> item).withStrategy(new Greedy());
        List<Runnable> calls = List.of(
                () -> new Greedy().solve(CONTEST),
                () -> Strategies.withTimeout(ALL_ON_THE_LAST, LIMIT).solve(CONTEST),
                () -> Ranking.of(CONTEST, ALL_ON_THE_LAST).iterator().next(),
                () -> packer.best(List.of(1L), 1));

        calls.forEach(call -> assertThatThrownBy(call::run).hasMessage("'guess' is a heuristic, and proves no answer"));
        assertThat(packer.attempt(List.of(1L), 1, LIMIT).isProved()).isFalse();
    }

    @Test
    void autoLeavesItOutHoweverLowItBids() {
        assertThat(new Auto(List.of(new Greedy())).refusal(CONTEST).orElseThrow())
                .contains("guess: is a heuristic");
    }
}
