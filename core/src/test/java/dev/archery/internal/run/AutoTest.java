package dev.archery.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Outcome;
import dev.archery.StrategiesTest;
import dev.archery.Strategy;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.knapsack.Puzzle;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class AutoTest {
    private static final Contest CONTEST = Contest.of(new long[] {1}, new long[] {0}, 1);

    private record Bidder(String id, long bid, Reason failure) implements Strategy {
        @Override
        public Outcome solve(Contest contest) {
            if (failure != null) {
                throw new GaveUpException(failure, id + " failed");
            }
            return contest.score(new long[] {1});
        }

        @Override
        public Optional<String> refusal(Contest contest) {
            return id.equals("picky") ? Optional.of("too plain") : Optional.empty();
        }

        @Override
        public OptionalLong estimate(Contest contest) {
            return OptionalLong.of(bid);
        }
    }

    /** It takes the 10 ring of the puzzle's board. */
    private record Packer(String id, long bid, Reason failure) implements KnapsackStrategy {
        @Override
        public boolean stopsOnTime() {
            return true;
        }

        @Override
        public OptionalInt packPuzzle(Puzzle puzzle) {
            if (failure != null) {
                throw new GaveUpException(failure, id + " failed");
            }
            return OptionalInt.of(1);
        }

        @Override
        public ItemSet pack(Knapsack items, Incumbent incumbent) {
            throw new AssertionError("the puzzle needs no items");
        }

        @Override
        public OptionalLong estimate(Contest contest) {
            return OptionalLong.of(bid);
        }
    }

    private static Attempt onThePuzzle(Strategy... candidates) {
        return new Auto(List.of(candidates))
                .attempt(
                        Contest.classic(1, new int[] {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}),
                        ChronoUnit.FOREVER.getDuration());
    }

    private static String solver(Strategy... candidates) {
        Attempt attempt = new Auto(List.of(candidates)).attempt(CONTEST, ChronoUnit.FOREVER.getDuration());
        if (!attempt.isProved()) {
            throw attempt.setback().orElseThrow();
        }
        return attempt.strategyId();
    }

    @Test
    void picksTheLowestBidderThatTakesTheBoard() {
        assertThat(solver(new Bidder("slow", 9, null), new Bidder("picky", 1, null), new Bidder("fast", 2, null)))
                .isEqualTo("fast");
    }

    @Test
    void neverPicksAStrategyThatDoesNotBid() {
        assertThat(solver(new StrategiesTest.Plain(), new Bidder("slow", Long.MAX_VALUE, null)))
                .isEqualTo("slow");
        assertThatThrownBy(() -> solver(new StrategiesTest.Plain(), new Bidder("picky", 1, null)))
                .isInstanceOf(GaveUpException.class)
                .hasMessageContaining("plain: gives no estimate")
                .hasMessageContaining("picky: too plain");
    }

    @Test
    void triesTheNextWhenMemoryRunsOutButNotWhenInterrupted() {
        Strategy lean = new Bidder("lean", 2, null);

        assertThat(solver(new Bidder("hungry", 1, Reason.MEMORY), lean)).isEqualTo("lean");
        assertThatThrownBy(() -> solver(new Bidder("first", 1, Reason.INTERRUPTED), lean))
                .hasMessage("first failed");
        assertThatThrownBy(() -> solver(new Bidder("a", 1, Reason.MEMORY), new Bidder("b", 2, Reason.MEMORY)))
                .hasMessage("a failed");
    }

    @Test
    void thePuzzlesFastPathKeepsTheRulesOfARun() {
        Strategy lean = new Packer("lean", 2, null);
        Attempt direct = onThePuzzle(lean);
        assertThat(direct.isProved()).isTrue();
        assertThat(direct.bound()).isEqualTo(10);
        assertThat(onThePuzzle(new Packer("hungry", 1, Reason.MEMORY), lean))
                .usingRecursiveComparison()
                .ignoringFields("efforts")
                .isEqualTo(direct);

        Thread.currentThread().interrupt();
        Attempt interrupted = onThePuzzle(lean);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(interrupted.setback().map(GaveUpException::reason)).contains(Reason.INTERRUPTED);
    }
}
