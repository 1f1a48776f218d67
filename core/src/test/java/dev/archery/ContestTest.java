package dev.archery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.internal.contest.PuzzleContest;
import java.util.Arrays;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class ContestTest {
    private static final long TRILLION = 1_000_000_000_000L;
    private static final Contest EXAMPLE = Contest.classic(5, new int[] {2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0});

    private static long[] of(long... numbers) {
        return numbers;
    }

    private static void rejects(ThrowingCallable call, String cause) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(cause);
    }

    @Test
    void theLowestRingIsTheLastOfThoseWorthLeast() {
        assertThat(Contest.of(new long[] {9, 2, 2, 5}, new long[4], 1).lowestRing())
                .isEqualTo(2);
    }

    @Test
    void equalCountsGoToApeachAndEmptyRingsToNobody() {
        Contest contest = Contest.of(of(100, 10, 1, 1000), of(2, 1, 0, 0), 5);

        assertThat(contest.score(of(2, 2, 1, 0)).margin()).isEqualTo(-100 + 10 + 1);
    }

    @Test
    void aDrawIsNoWin() {
        Outcome draw = Contest.of(of(3, 3), of(1, 0), 1).score(of(0, 1));

        assertThat(draw.margin()).isZero();
        assertThat(draw.wins()).isFalse();
    }

    @Test
    void theLargestBoardDoesNotOverflow() {
        long[] full = new long[1_000_000];
        Arrays.fill(full, TRILLION);
        Contest contest = Contest.of(full, full, TRILLION * 1_000_000);

        assertThat(contest.score(full).margin()).isEqualTo(-TRILLION * 1_000_000);
        assertThat(contest.toString()).hasSizeLessThan(2_000);
    }

    @Test
    void marginComesBeforeTheTieBreak() {
        Contest contest = Contest.of(of(5, 1), of(0, 0), 1);

        assertThat(contest.ordering().compare(contest.score(of(1, 0)), contest.score(of(0, 1))))
                .isPositive();
    }

    @Test
    void theLowestRingIsByValueAndThenTheLaterOne() {
        Contest contest = Contest.of(of(1, 9, 1, 5), of(9, 9, 9, 9), 2);

        assertThat(Arrays.asList(
                        contest.score(of(0, 2, 0, 0)),
                        contest.score(of(0, 1, 0, 1)),
                        contest.score(of(2, 0, 0, 0)),
                        contest.score(of(0, 1, 1, 0)),
                        contest.score(of(1, 0, 1, 0))))
                .isSortedAccordingTo(contest.ordering())
                .usingElementComparator(contest.ordering())
                .doesNotHaveDuplicates();
    }

    @Test
    void arraysAreCopiedOnTheWayInAndOut() {
        long[] values = {4, 2};
        long[] shots = {1, 0};
        Contest contest = Contest.of(values, of(0, 0), 1);
        Outcome outcome = contest.score(shots);

        values[0] = 9;
        shots[0] = 9;
        outcome.shots()[0] = 9;

        assertThat(contest.value(0)).isEqualTo(4);
        assertThat(outcome.shots()).containsExactly(1, 0);
    }

    @Test
    void bothFactoriesMakeEqualContests() {
        long[] values = of(10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);

        assertThat(Contest.of(values, of(2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0), 5))
                .isEqualTo(EXAMPLE)
                .hasSameHashCodeAs(EXAMPLE);
        assertThat(Contest.of(values, of(40, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), 40))
                .isEqualTo(Contest.classic(40, new int[] {40, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
        assertThat(Contest.of(values, of((1L << 32) + 2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0), 5))
                .isNotEqualTo(EXAMPLE);
    }

    @Test
    void packedScoringAgreesWithPlainScoringOnEverySetOfRings() {
        PuzzleContest contest = (PuzzleContest) Contest.classic(10, new int[] {0, 2, 0, 1, 0, 0, 3, 0, 1, 0, 3});
        for (int set = 0; set < 1 << 10; set++) {
            int rings = set;
            long[] shots = new long[11];
            Arrays.setAll(shots, ring -> (rings >> ring & 1) * (contest.hits(ring) + 1));
            shots[10] = 10 - Arrays.stream(shots).sum();
            if (shots[10] < 0) {
                rejects(() -> contest.take(rings), "more than Ryan's 10 arrows");
            } else {
                assertThat(contest.take(rings)).hasToString(contest.score(shots).toString());
            }
        }
    }

    @Test
    void anInvalidContestNamesTheCause() {
        rejects(() -> Contest.classic(3, new int[] {1, 2}), "11 rings, but there are 2 hit counts");
        rejects(
                () -> Contest.classic(4, new int[] {2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0}),
                "n is 4, but the hits add up to 5");
        rejects(() -> Contest.classic(1, new int[] {2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0}), "hits[1]");
        rejects(() -> Contest.classic(-1, new int[11]), "n is -1");
        int most = Integer.MAX_VALUE;
        rejects(() -> Contest.classic(1, new int[] {most, most, 3, 0, 0, 0, 0, 0, 0, 0, 0}), "add up to 4294967297");
        rejects(() -> Contest.of(of(), of(), 0), "1 to 1,000,000 rings");
        rejects(() -> Contest.of(new long[1_000_001], new long[1_000_001], 0), "not 1000001");
        rejects(() -> Contest.of(of(TRILLION + 1), of(0), 0), "values[0]");
        rejects(() -> Contest.of(of(1), of(0), -1), "arrows");
        rejects(() -> Contest.of(of(1), of(0), TRILLION * 1_000_000 + 1), "arrows");
        assertThatThrownBy(() -> EXAMPLE.hits(11)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void anInvalidPlacementNamesTheCause() {
        Contest contest = Contest.of(of(1, 2, 3), of(0, 0, 0), 2);

        rejects(() -> contest.score(of(2)), "1 shot counts");
        rejects(() -> contest.score(of(-1, 3, 0)), "shots[0] is negative");
        rejects(() -> contest.score(of(1, 0, 0)), "must place all 2");
        rejects(() -> contest.score(of(Long.MAX_VALUE, Long.MAX_VALUE, 4)), "more than Ryan's 2");
        Outcome outcome = contest.score(of(2, 0, 0));
        rejects(() -> EXAMPLE.ordering().compare(outcome, outcome), "another contest");
    }
}
