package dev.archery.strategies.dp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.Strategy;
import dev.archery.knapsack.Incumbent;
import dev.archery.knapsack.ItemSet;
import dev.archery.knapsack.Knapsack;
import dev.archery.knapsack.KnapsackStrategy;
import dev.archery.testkit.Differential;
import dev.archery.testkit.Family;
import dev.archery.testkit.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every mechanism against the reference, on small boards that are full of ties, with thresholds low enough to run. */
class TiedBoardsTest {
    private static final long NEVER = Long.MAX_VALUE;
    private static final int NONE = Integer.MAX_VALUE;

    /** The families whose costs are as small as their range, so that the reference is quick. */
    private static final List<Family> SMALL_FAMILIES = EnumSet.range(Family.UNCORRELATED, Family.ONE_VALUE).stream()
            .filter(family -> family != Family.SIMILAR_WEIGHTS)
            .toList();

    private final Random random = new Random(2022);

    private record Tuned(String id, BiFunction<Knapsack, Incumbent, ItemSet> search) implements KnapsackStrategy {
        @Override
        public ItemSet pack(Knapsack items, Incumbent incumbent) {
            return search.apply(items, incumbent);
        }
    }

    private static Strategy tuned(String id, Tuning tuning) {
        return new Tuned(id, (items, incumbent) -> new BoardSolver(items, incumbent, tuning).solve());
    }

    /** Runs one mechanism to its end, which it might never reach in turns with the others, and counts its answers. */
    private static Strategy alone(String id, AtomicInteger answered, BiPredicate<Core, Incumbent> mechanism) {
        return new Tuned(id, (items, incumbent) -> {
            if (mechanism.test(Core.of(Prices.ofTheBreakItem(items), items.items()), incumbent)) {
                answered.incrementAndGet();
                return incumbent.best();
            }
            return new DpStrategy().pack(items, incumbent);
        });
    }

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

    private List<Contest> boards(int count, int mostRings, int mostCost) {
        List<Contest> boards = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            for (String shape :
                    List.of("random", "weak", "strong", "inverse", "steep", "proportional", "one value", "twins")) {
                boards.add(board(shape, mostRings, mostCost));
            }
            for (Family family : SMALL_FAMILIES) {
                boards.add(family.board(
                        2 + random.nextInt(mostRings), 1 + random.nextInt(3 * mostCost), random.nextLong()));
            }
        }
        return boards;
    }

    @ParameterizedTest
    @CsvSource({"700, 12, 4", "400, 24, 12", "100, 60, 6", "20, 60, 60", "4, 240, 30"})
    void everyMechanismAgreesWithTheReference(int count, int mostRings, int mostCost) {
        Tuning eager = new Tuning(1, 1, 2, 1);
        AtomicInteger split = new AtomicInteger();
        AtomicInteger lowestFirst = new AtomicInteger();
        List<Strategy> variants = List.of(
                new DpStrategy(),
                tuned("all in short turns", eager),
                tuned("no fill", new Tuning(1, NONE, 2, 1)),
                new Tuned(
                        "table",
                        (items, incumbent) ->
                                PlainTable.best(Core.of(Prices.ofTheBreakItem(items), items.items()), incumbent)),
                alone(
                        "core search",
                        new AtomicInteger(),
                        (core, incumbent) -> new CoreSearch(core, incumbent, eager).advance(NEVER / 2)),
                alone(
                        "lowest first",
                        lowestFirst,
                        (core, incumbent) -> new LowestRingsFirst(core, incumbent, eager).advance(NEVER / 2)),
                alone("ring count", split, (core, incumbent) -> {
                    List<Core> cores = RingCount.split(core, incumbent);
                    return !cores.isEmpty()
                            && cores.stream()
                                    .allMatch(part -> new CoreSearch(part, incumbent, eager).advance(NEVER / 2));
                }));
        for (Contest board : boards(count, mostRings, mostCost)) {
            Outcome best = Reference.plain().solve(board);
            for (Strategy variant : variants) {
                if (!variant.solve(board).equals(best)) {
                    throw new AssertionError(
                            Differential.compare(variant, List.of(board)).toString());
                }
            }
        }
        assertThat(split).hasValueGreaterThan(count);
        assertThat(lowestFirst).hasValueGreaterThan(count);
    }

    /** Products of these numbers pass what a {@code double} holds, so a price that was trusted too far would show. */
    @Test
    void roundedPricesLoseNoSet() {
        for (int trial = 0; trial < 3_000; trial++) {
            long unit = 1 + random.nextLong(90_000_000_000L);
            long bonus = random.nextInt(3) * unit / 7;
            long[] hits = random.longs(12, 1, 10)
                    .map(size -> size * unit + random.nextInt(3))
                    .toArray();
            long[] values = Arrays.stream(hits)
                    .map(hit -> hit + bonus + random.nextInt(2))
                    .toArray();
            long arrows =
                    Arrays.stream(hits).filter(hit -> random.nextBoolean()).sum() + random.nextInt(12);
            List<Contest> board = List.of(Contest.of(values, hits, arrows));
            assertThat(Differential.compare(tuned("eager", new Tuning(1, 1, 2, 1)), new DpStrategy(), board)
                            .disagreement())
                    .isEmpty();
            if (trial % 10 == 0) {
                assertThat(Differential.compare(new DpStrategy(), board).disagreement())
                        .isEmpty();
            }
        }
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

    /** Even costs and one odd arrow: the bound is one point out of reach, and every set of the even rings is in play. */
    @Test
    void anOddArrowAmongEvenCostsGoesToTheOneRingThatCanUseIt() {
        long[] values = IntStream.rangeClosed(0, 200)
                .mapToLong(ring -> Math.max(1, 400 - 2 * ring))
                .toArray();
        Contest contest =
                Contest.of(values, Arrays.stream(values).map(value -> value - 1).toArray(), 20_101);
        assertThat(new DpStrategy().solve(contest)).isEqualTo(Reference.plain().solve(contest));
    }
}
