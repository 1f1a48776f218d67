package dev.archery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.Outcome.Winner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RankingTest {
    private static final Strategy SOLVER = new DepthFirst();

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

    @Test
    void smallTiedBoardsAreRankedAsByEnumeration() {
        Random random = new Random(1);
        for (int board = 0; board < 6_000; board++) {
            Contest contest = tiedBoard(random);
            assertThat(Ranking.of(contest, SOLVER).toList()).as("%s", contest).isEqualTo(enumerated(contest));
        }
    }

    @Test
    void thePuzzlesOwnBoardIsRankedToo() {
        Contest contest = Contest.classic(10, new int[] {0, 0, 0, 0, 0, 0, 0, 0, 3, 4, 3});

        assertThat(Ranking.of(contest, SOLVER).toList()).isEqualTo(enumerated(contest));
    }

    private static final class Counting implements Strategy {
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
            return SOLVER.solve(contest);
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
        Attempt first = SOLVER.attempt(contest, Duration.ofDays(1));
        Iterator<Outcome> late = Ranking.from(first, SOLVER, Duration.ZERO).iterator();

        assertThat(Ranking.from(first, SOLVER, Duration.ofDays(1))).isEqualTo(enumerated(contest));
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
