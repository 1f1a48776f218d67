package dev.archery.strategies.dp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.internal.Greedy;
import dev.archery.internal.Knapsack;
import dev.archery.internal.Packer;
import dev.archery.testkit.Differential;
import dev.archery.testkit.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Boards large enough for selection, fixing, twins and the bitset to matter, and full of ties. */
class TiedBoardsTest {
    private final Random random = new Random(2022);

    private Contest board(String shape, int mostRings, int mostCost) {
        int rings = mostRings / 2 + random.nextInt(mostRings / 2);
        long[] costs =
                random.longs(shape.equals("twins") ? 3 : rings, 1, mostCost + 1).toArray();
        LongUnaryOperator valueOf = cost -> switch (shape) {
            case "random" -> random.nextInt(mostCost + 1);
            case "weak" -> Math.max(0, cost + random.nextInt(5) - 2);
            case "strong" -> cost + 3;
            case "inverse" -> Math.max(1, cost - 3);
            case "steep" -> cost == 1 ? random.nextInt(12) : 3 * cost - 2;
            case "proportional" -> cost == 1 ? 2 : cost;
            case "one value" -> 7;
            case "twins" -> 1 + cost * cost % 5 + cost;
            default -> throw new AssertionError(shape);
        };
        long[] hits = IntStream.range(0, rings)
                .mapToLong(ring -> costs[random.nextInt(costs.length)] - 1)
                .toArray();
        long[] values =
                Arrays.stream(hits).map(hit -> valueOf.applyAsLong(hit + 1)).toArray();
        return Contest.of(values, hits, random.nextLong(Arrays.stream(hits).sum() + rings + 2));
    }

    @ParameterizedTest
    @CsvSource({"3000, 20, 4", "1000, 40, 12", "150, 200, 6", "8, 240, 200"})
    void agreesWithTheReference(int count, int mostRings, int mostCost) {
        for (String shape : List.of("random", "weak", "strong", "inverse", "proportional", "one value", "twins")) {
            List<Contest> boards = Stream.generate(() -> board(shape, mostRings, mostCost))
                    .limit(count)
                    .toList();

            assertThat(Differential.compare(new DpStrategy(), boards))
                    .as(shape)
                    .hasToString("agreed on " + count + " contests, and refused 0");
        }
    }

    /** The search turns to this short cut only on boards that are too large for the reference. */
    @Test
    void takingTheLowestRingsFirstIsRightWheneverItReachesTheBound() {
        AtomicInteger reached = new AtomicInteger();
        Packer eager = tryingFirst(LowestRingsFirst::reachesTheBound, reached);
        for (int trial = 0; trial < 300; trial++) {
            Contest contest = board("random", 1_000, 10);

            assertThat(Packer.solve(contest, eager)).isEqualTo(Reference.plain().solve(contest));
        }
        assertThat(reached).hasValueGreaterThan(5);
    }

    /** The search turns to this short cut, too, only on large boards. On small ones its plans tie or fail far more. */
    @ParameterizedTest
    @CsvSource({"strong, 12, 9", "strong, 40, 30", "inverse, 12, 40", "inverse, 30, 99", "steep, 14, 6", "steep, 40, 20"
    })
    void countingRingsIsRightWheneverItReachesTheBound(String shape, int mostRings, int mostCost) {
        AtomicInteger reached = new AtomicInteger();
        Packer eager = tryingFirst((items, greedy) -> CountBound.reachesTheBound(items), reached);
        for (int trial = 0; trial < 1_000; trial++) {
            Contest contest = board(shape, mostRings, mostCost);

            assertThat(Packer.solve(contest, eager))
                    .as("%s", contest)
                    .isEqualTo(Reference.plain().solve(contest));
        }
        assertThat(reached).hasValueGreaterThan(100);
    }

    /** The table alone would need gigabytes here. No set gains more than all the arrows and the most rings that fit. */
    @Test
    void aHugeStronglyCorrelatedBoardReachesItsBound() {
        long[] hits = random.longs(100_000, 1, 1_000).sorted().toArray();
        long[] values = Arrays.stream(hits).map(hit -> hit + 101).toArray();
        int most = 70_000;
        long arrows = Arrays.stream(hits, 0, most).sum() + most + 500;

        long margin = new DpStrategy().solve(Contest.of(values, hits, arrows)).margin();

        assertThat(margin)
                .isEqualTo(2 * (arrows + 100L * most) - Arrays.stream(values).sum());
    }

    private static Packer tryingFirst(BiPredicate<Knapsack, Greedy> shortCut, AtomicInteger reached) {
        return (items, greedy) -> {
            items.takeFirst(greedy.breakItem());
            if (shortCut.test(items, greedy)) {
                reached.incrementAndGet();
            } else {
                ExpandingCore.PACKER.pack(items, greedy);
            }
        };
    }

    @Test
    void memoryDoesNotFollowTheSizeOfTheNumbers() {
        long[] hits = random.longs(11, 999_000_000_000L, 1_000_000_000_000L).toArray();
        Contest contest = Contest.of(hits, hits, Arrays.stream(hits).sum() / 2);

        assertThat(new DpStrategy().solve(contest)).isEqualTo(Reference.plain().solve(contest));
    }
}
