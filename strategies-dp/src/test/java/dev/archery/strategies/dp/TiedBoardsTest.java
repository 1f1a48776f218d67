package dev.archery.strategies.dp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.internal.Packer;
import dev.archery.testkit.Differential;
import dev.archery.testkit.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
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
        Packer eager = (items, greedy) -> {
            items.takeFirst(greedy.breakItem());
            if (LowestRingsFirst.reachesTheBound(items, greedy)) {
                reached.incrementAndGet();
            } else {
                ExpandingCore.PACKER.pack(items, greedy);
            }
        };
        for (int trial = 0; trial < 300; trial++) {
            Contest contest = board("random", 1_000, 10);

            assertThat(Packer.solve(contest, eager)).isEqualTo(Reference.plain().solve(contest));
        }
        assertThat(reached).hasValueGreaterThan(5);
    }

    @Test
    void memoryDoesNotFollowTheSizeOfTheNumbers() {
        long[] hits = random.longs(11, 999_000_000_000L, 1_000_000_000_000L).toArray();
        Contest contest = Contest.of(hits, hits, Arrays.stream(hits).sum() / 2);

        assertThat(new DpStrategy().solve(contest)).isEqualTo(Reference.plain().solve(contest));
    }
}
