package dev.archery.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Attempt;
import dev.archery.Contest;
import dev.archery.StrategiesTest;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FirstFitTest {
    /** Numbers just below 10^12 have ratios that a {@code double} cannot tell apart. */
    @ParameterizedTest
    @ValueSource(longs = {0, 999_999_999_000L})
    void itsBoundHoldsAndItGainsAtLeastHalfOfTheBest(long least) {
        Random random = new Random(1);
        for (int board = 0; board < 2_000; board++) {
            long[] values = random.longs(8, least, least + 9).toArray();
            long[] hits = random.longs(8, least, least + 5).toArray();
            Contest contest = Contest.of(values, hits, random.nextInt(9) * least + random.nextInt(25));
            long none = margin(contest, 0);
            long best = none;
            for (int set = 1; set < 1 << 8; set++) {
                best = Math.max(best, margin(contest, set));
            }
            Attempt firstFit = withoutASearch(contest);
            assertThat(firstFit.bound()).as("%s", contest).isBetween(best, none + 2 * (best - none));
            assertThat(2 * (firstFit.best().margin() - none)).as("%s", contest).isGreaterThanOrEqualTo(best - none);
        }
    }

    private static Attempt withoutASearch(Contest contest) {
        return new StrategiesTest.Plain().attempt(contest, Duration.ZERO);
    }

    private static long margin(Contest contest, int set) {
        long margin = 0;
        long cost = 0;
        for (int ring = 0; ring < contest.rings(); ring++) {
            boolean taken = (set >> ring & 1) != 0;
            cost += taken ? contest.hits(ring) + 1 : 0;
            margin += taken ? contest.value(ring) : contest.hits(ring) > 0 ? -contest.value(ring) : 0;
        }
        return cost <= contest.arrows() ? margin : Long.MIN_VALUE;
    }

    @Test
    void theSpareArrowsGoToTheLowestRing() {
        Contest contest = Contest.of(new long[] {9, 0, 0, 5}, new long[] {1, 0, 0, 9}, 5);
        assertThat(withoutASearch(contest).best().shots()).containsExactly(2, 0, 3, 0);
    }
}
