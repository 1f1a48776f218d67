package dev.archery.strategies.bitmask;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.Strategy;
import dev.archery.testkit.Differential;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReachTest {
    private final Strategy bitmask = new BitmaskStrategy();
    private final Random random = new Random(40);

    @Test
    void findsThePlantedSetAmongFortyRingsThatNoBoundTellsApart() {
        long[] costs = random.longs(40, 500_000_000_000L, 1_000_000_000_000L).toArray();
        long[] planted = IntStream.range(0, 40)
                .mapToLong(ring -> ring % 3 == 0 ? costs[ring] : 0)
                .toArray();
        Contest contest = Contest.of(
                costs,
                Arrays.stream(costs).map(cost -> cost - 1).toArray(),
                Arrays.stream(planted).sum());

        assertThat(bitmask.solve(contest).margin())
                .isEqualTo(contest.score(planted).margin());
    }

    @Test
    void agreesWithTheReferenceAtItsLimitAndOnLargerBoardsOfOneRatio() {
        List<Contest> boards = IntStream.range(0, 600)
                .mapToObj(trial -> {
                    boolean oneRatio = trial % 2 == 0;
                    long step = 1L + random.nextInt(3);
                    long[] hits = random.longs(oneRatio ? 100 : 63, 0, 12)
                            .map(hit -> hit * step)
                            .toArray();
                    long[] values = Arrays.stream(hits)
                            .map(hit -> oneRatio ? Math.max(2, hit + 1) : random.nextInt(9))
                            .toArray();
                    return Contest.of(values, hits, random.nextInt(900));
                })
                .toList();

        assertThat(Differential.compare(bitmask, boards)).hasToString("agreed on 600 contests, and refused 0");
    }

    @Test
    void refusesALargerBoardAndSaysWhy() {
        Contest contest = Contest.of(random.longs(64, 1, 99).toArray(), new long[64], 9);

        GaveUpException e = catchThrowableOfType(GaveUpException.class, () -> bitmask.solve(contest));

        assertThat(e.reason()).isEqualTo(GaveUpException.Reason.REFUSED);
        assertThat(e)
                .hasMessageContaining("up to 63 rings")
                .hasMessage(bitmask.refusal(contest).orElseThrow());
    }
}
