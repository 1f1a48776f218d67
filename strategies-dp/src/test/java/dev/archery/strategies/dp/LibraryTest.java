package dev.archery.strategies.dp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Ranking;
import dev.archery.Strategy;
import dev.archery.knapsack.Packing;
import dev.archery.testkit.Reference;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The library's calls that need an installed strategy, or a fast one. */
class LibraryTest {
    private static final long BILLION = 1_000_000_000;

    private static final class Counting implements Strategy {
        long rings;

        @Override
        public String id() {
            return "counting";
        }

        @Override
        public Outcome solve(Contest contest) {
            rings += contest.rings();
            return new DpStrategy().solve(contest);
        }
    }

    private static Contest large(long[] hits, LongUnaryOperator value) {
        return Contest.of(
                Arrays.stream(hits).map(value).toArray(),
                hits,
                Arrays.stream(hits).sum() / 2);
    }

    @Test
    void theTopTenTakeTheWorkOfAFewSolvesAlsoWhereAllIsTied() {
        Random random = new Random(1);
        long[] hits = random.longs(1_000, 1, 1_000).toArray();
        for (Contest contest : List.of(
                large(hits, count -> 1 + random.nextInt(1_000)),
                large(hits, count -> count + 1),
                large(hits, count -> 7),
                large(random.longs(1_000, 3, 4).toArray(), count -> 7))) {
            Counting strategy = new Counting();
            Stream<Outcome> ranking = Ranking.of(contest, strategy);
            assertThat(strategy.rings).isZero();

            assertThat(ranking.limit(10).toList())
                    .hasSize(10)
                    .doesNotHaveDuplicates()
                    .isSortedAccordingTo(contest.ordering().reversed());
            assertThat(strategy.rings).as("%s", contest).isLessThan(40L * contest.rings());
        }
    }

    @Test
    void aBillionCopiesOfEachAreSolved() {
        Packing packing = Packing.best(
                new long[] {199_999, 5}, new long[] {3, 2}, new long[] {BILLION, BILLION}, 3 * BILLION + 5);

        assertThat(packing.count(0)).isEqualTo(BILLION);
        assertThat(packing.count(1)).isEqualTo(2);
    }

    @Test
    void anAttemptWithTimeEnoughIsProved() {
        Packing packing = Packing.attempt(new long[] {60, 100, 120}, new long[] {10, 20, 30}, 50, Duration.ofHours(1));

        assertThat(packing.isProved()).isTrue();
        assertThat(packing).hasToString("Packing[profit=220, weight=50, items=[1,2]]");
    }

    @Test
    void aRankingFindsTheInstalledStrategy() {
        Contest contest = Contest.classic(10, new int[] {0, 0, 0, 0, 0, 0, 0, 0, 3, 4, 3});

        assertThat(Ranking.of(contest))
                .isEqualTo(Ranking.of(contest, Reference.plain()).toList());
    }
}
