package dev.archery.cli.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Outcome;
import dev.archery.Outcome.Winner;
import dev.archery.Ranking;
import dev.archery.Strategies;
import dev.archery.Strategy;
import dev.archery.testkit.Reference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** This module is the first that has every strategy. */
class RankingTest {
    private static final Strategies STRATEGIES = Strategies.load();

    private static List<Outcome> enumerated(Contest contest) {
        int lowest = 0;
        for (int ring = 0; ring < contest.rings(); ring++) {
            lowest = contest.value(ring) <= contest.value(lowest) ? ring : lowest;
        }
        List<Outcome> all = new ArrayList<>();
        for (int set = 0; set < 1 << contest.rings(); set++) {
            long[] shots = new long[contest.rings()];
            boolean isAllowed = true;
            for (int ring = 0; ring < shots.length; ring++) {
                shots[ring] = (set >> ring & 1) * (contest.hits(ring) + 1);
                isAllowed &= shots[ring] == 0 || (ring != lowest && contest.value(ring) > 0);
            }
            shots[lowest] = contest.arrows() - Arrays.stream(shots).sum();
            if (isAllowed && shots[lowest] >= 0) {
                all.add(contest.score(shots));
            }
        }
        all.sort(contest.ordering().reversed());
        return all;
    }

    /** Few different numbers make many ties. Huge ones, a little apart, test the rounding of the bounds. */
    private static Contest tiedBoard(Random random) {
        int rings = 1 + random.nextInt(9);
        long scale = random.nextInt(4) == 0 ? 249_999_999_999L : 1;
        int leastValue = random.nextInt(2);
        long[] hits = random.longs(rings, 0, 1 + random.nextInt(4))
                .map(count -> scale * count + (scale > 1 ? random.nextInt(2) : 0))
                .toArray();
        long[] values = random.nextInt(3) == 0
                ? Arrays.stream(hits).map(count -> count + 1).toArray()
                : random.longs(rings, leastValue, 2 + random.nextInt(4))
                        .map(value -> scale * value + (scale > 1 ? random.nextInt(2) : 0))
                        .toArray();
        long arrows = Arrays.stream(hits)
                .map(count -> random.nextBoolean() ? count + 1 : 0)
                .sum();
        return Contest.of(values, hits, arrows + random.nextInt(3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "dfs", "bitmask", "dp", "reference"})
    void smallTiedBoardsAreRankedAsByEnumeration(String id) {
        Strategy strategy = id.equals("reference") ? Reference.plain() : STRATEGIES.get(id);
        Random random = new Random(id.hashCode());
        for (int board = 0; board < 1_500; board++) {
            Contest contest = tiedBoard(random);
            assertThat(Ranking.of(contest, strategy).toList()).as("%s", contest).isEqualTo(enumerated(contest));
        }
    }

    @Test
    void thePuzzlesOwnBoardIsRankedWithTheInstalledStrategies() {
        Contest contest = Contest.classic(10, new int[] {0, 0, 0, 0, 0, 0, 0, 0, 3, 4, 3});

        assertThat(Ranking.of(contest).toList()).isEqualTo(enumerated(contest));
    }

    private static final class Counting implements Strategy {
        long rings;
        int solvesLeft = Integer.MAX_VALUE;

        @Override
        public String id() {
            return "counting";
        }

        @Override
        public Outcome solve(Contest contest) {
            if (solvesLeft-- == 0) {
                throw new GaveUpException(GaveUpException.Reason.TIMEOUT, "time is up");
            }
            rings += contest.rings();
            return STRATEGIES.get("dp").solve(contest);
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
    void nothingIsLostWhenTheStrategyGivesUp() {
        Contest contest = Contest.classic(5, new int[] {2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0});
        Counting strategy = new Counting();
        Iterator<Outcome> ranking = Ranking.of(contest, strategy).iterator();
        List<Outcome> listed = new ArrayList<>(List.of(ranking.next()));
        strategy.solvesLeft = 0;

        assertThatThrownBy(ranking::next).isInstanceOf(GaveUpException.class);
        ranking.forEachRemaining(listed::add);
        assertThat(listed).isEqualTo(enumerated(contest));
    }

    @Test
    void aRankingGoesOnFromAnAttemptUnderOneLimit() {
        Contest contest = Contest.classic(5, new int[] {2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0});
        Strategy dp = STRATEGIES.get("dp");
        Attempt first = dp.attempt(contest, Duration.ofDays(1));
        Iterator<Outcome> late = Ranking.from(first, dp, Duration.ZERO).iterator();

        assertThat(Ranking.from(first, dp, Duration.ofDays(1))).isEqualTo(enumerated(contest));
        assertThat(late.next()).isEqualTo(first.best());
        assertThatThrownBy(late::next).hasMessageContaining("ran out");
    }

    @Test
    void anOutcomeKnowsTheTotalsAndWhoTakesEachRing() {
        Outcome outcome = Contest.of(new long[] {50, 20, 30, 7}, new long[] {2, 0, 1, 0}, 4)
                .score(new long[] {3, 0, 1, 0});

        assertThat(outcome.ryanTotal()).isEqualTo(50);
        assertThat(outcome.apeachTotal()).isEqualTo(30);
        assertThat(IntStream.range(0, 4).mapToObj(outcome::winner))
                .containsExactly(Winner.RYAN, Winner.NOBODY, Winner.APEACH, Winner.NOBODY);
        assertThatThrownBy(() -> outcome.winner(4)).isInstanceOf(IndexOutOfBoundsException.class);
    }
}
