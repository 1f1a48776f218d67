package dev.archery.strategies.bitmask;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.Strategy;
import dev.archery.testkit.Differential;
import dev.archery.testkit.Family;
import dev.archery.testkit.Report;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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
    void agreesWithTheReferenceOnBoardsOfFewValuesOrOneRatio() {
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

        assertAgreed(Differential.compare(bitmask, boards), 600);
    }

    /** Over 32 items in a list, masks are filed on pages, and ties are settled across them. */
    @ParameterizedTest
    @EnumSource(to = "ONE_VALUE", mode = EnumSource.Mode.EXCLUDE, names = "SIMILAR_WEIGHTS")
    void agreesWithTheReferenceOnManyTiedRings(Family family) {
        List<Contest> boards = IntStream.range(0, 40)
                .mapToObj(seed -> family.board(20 + 5 * seed, 20, seed))
                .toList();
        assertAgreed(Differential.compare(bitmask, boards), 40);
    }

    private static void assertAgreed(Report report, long contests) {
        assertThat(report.fault()).isEmpty();
        assertThat(report.compared()).isEqualTo(contests);
    }
}
