package dev.archery.knapsack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.StrategiesTest;
import dev.archery.Strategy;
import dev.archery.internal.run.RingItems;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnapsackTest {
    private final Random random = new Random(1);

    @Test
    void productsCompareAsBigIntegersDo() {
        for (int trial = 0; trial < 50_000; trial++) {
            long a = random.nextLong() >> (2 + random.nextInt(62));
            long b = random.nextLong() >> (2 + random.nextInt(62));
            // Half of the pairs are equal or nearly so, where only the low bits decide.
            long c = random.nextBoolean() ? b + random.nextInt(3) - 1 : random.nextLong() >> (2 + random.nextInt(62));
            long d = a + random.nextInt(3) - 1;
            int expected = BigInteger.valueOf(a)
                    .multiply(BigInteger.valueOf(b))
                    .compareTo(BigInteger.valueOf(c).multiply(BigInteger.valueOf(d)));
            assertThat(Integer.signum(Products.compare(a, b, c, d)))
                    .as("%d * %d, %d * %d", a, b, c, d)
                    .isEqualTo(expected);
        }
    }

    /** Near the limit, ratios differ by less than a {@code double} can tell. */
    @ParameterizedTest
    @CsvSource({"0, 4", "0, 1000", "999999999000, 1000"})
    void selectionAndSortingGiveTheExactRatioOrder(long least, int spread) {
        for (int trial = 0; trial < 200; trial++) {
            int rings = 1 + random.nextInt(400);
            long[] hits = random.longs(rings, least, least + spread).toArray();
            long[] values = Arrays.stream(hits)
                    .map(hit -> least > 0 ? hit + random.nextInt(3) - 1 : random.nextInt(spread))
                    .map(value -> Math.min(value, 1_000_000_000_000L))
                    .toArray();
            long arrows = random.nextLong(Arrays.stream(hits).sum() + rings + 1);
            Knapsack items = RingItems.of(Contest.of(values, hits, arrows)).items;
            Comparator<Integer> byRatio = (item, other) ->
                    Products.compare(items.gain(other), items.cost(item), items.gain(item), items.cost(other));
            List<Integer> expected = Arrays.stream(items.items())
                    .boxed()
                    .sorted(byRatio.thenComparingLong(items::rank))
                    .toList();
            assertThat(IntStream.range(0, items.size())
                            .map(items.ratioOrder()::item)
                            .boxed()
                            .toList())
                    .isEqualTo(expected);

            BitSet greedy = new BitSet();
            int place = 0;
            for (long left = arrows; place < expected.size() && items.cost(expected.get(place)) <= left; place++) {
                left -= items.cost(expected.get(place));
                greedy.set(expected.get(place));
            }
            assertThat(items.greedy()).isEqualTo(items.setOf(greedy));
            assertThat(items.breakItem()).isEqualTo(place < expected.size() ? expected.get(place) : -1);
        }
    }

    private record Searching(String id, BiFunction<Knapsack, Incumbent, ItemSet> search) implements KnapsackStrategy {
        @Override
        public ItemSet pack(Knapsack items, Incumbent incumbent) {
            return search.apply(items, incumbent);
        }
    }

    private static final Strategy EVERY_SET = new Searching("every set", (items, incumbent) -> {
        for (long set = 0; set < 1L << items.size(); set++) {
            incumbent.offer(items.setOf(BitSet.valueOf(new long[] {set})));
        }
        return incumbent.best();
    });

    private static Packing best(long[] profits, long[] weights, long capacity, Strategy strategy) {
        return Packer.<Integer>of(item -> profits[item], item -> weights[item])
                .withStrategy(strategy)
                .best(IntStream.range(0, profits.length).boxed().toList(), capacity);
    }

    @Test
    void aPackingIsTheMostProfitForTheLeastWeightAlsoWithWeightsOfZeroAndOne() {
        for (int trial = 0; trial < 2_000; trial++) {
            long[] profits = random.longs(random.nextInt(8), 0, 6).toArray();
            long[] weights = random.longs(profits.length, 0, 4).toArray();
            long capacity = random.nextInt(8);
            long best = 0;
            for (int set = 0; set < 1 << profits.length; set++) {
                long profit = 0;
                long weight = 0;
                for (int item = 0; item < profits.length; item++) {
                    profit += (set >> item & 1) * profits[item];
                    weight += (set >> item & 1) * weights[item];
                }
                best = weight <= capacity ? Math.max(best, 100 * profit - weight) : best;
            }
            Packing packing = best(profits, weights, capacity, EVERY_SET);
            assertThat(100 * packing.profit() - packing.weight())
                    .as("%s", packing)
                    .isEqualTo(best);
        }
    }

    /** The second list makes one of the puzzle's own inputs. */
    @ParameterizedTest
    @CsvSource({"'6 10 12', '2 4 6', 10, 22", "'10 9 8 7 6 5 4 3 2 1', '2 2 2 2 2 2 2 2 2 2', 10, 40"})
    void aPlainStrategyMayCopyTheContestOfAPacking(String profits, String weights, long capacity, long best) {
        Strategy copying = new StrategiesTest.Plain() {
            @Override
            public Outcome solve(Contest contest) {
                Contest copy = Contest.of(
                        IntStream.range(0, contest.rings())
                                .mapToLong(contest::value)
                                .toArray(),
                        IntStream.range(0, contest.rings())
                                .mapToLong(contest::hits)
                                .toArray(),
                        contest.arrows());
                assertThat(copy).isEqualTo(contest).hasSameHashCodeAs(contest);
                assertThat(contest).isEqualTo(copy);
                return EVERY_SET.solve(copy);
            }
        };

        assertThat(best(numbers(profits), numbers(weights), capacity, copying).profit())
                .isEqualTo(best);
    }

    private static long[] numbers(String text) {
        return Arrays.stream(text.split(" ", -1)).mapToLong(Long::parseLong).toArray();
    }

    @Test
    void misuseIsNamed() {
        assertThatThrownBy(() -> Packing.best(new long[] {1}, new long[] {-1}, 1))
                .hasMessageContaining("weights[0]");
        assertThatThrownBy(() -> Packing.best(new long[2], new long[1], 1))
                .hasMessageContaining("2 profits, but 1 weights");
        Strategy overspending =
                new Searching("all", (items, incumbent) -> items.greedy().flip(items.breakItem()));
        assertThatThrownBy(() -> best(new long[] {6, 10, 12}, new long[] {2, 4, 6}, 10, overspending))
                .hasMessageContaining("not the best set");
    }

    @Test
    void aRingOrAnItemThatDoesNotExistHasNoNumbers() {
        Puzzle puzzle = (Puzzle) Contest.classic(5, new int[] {2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0});
        Knapsack items = RingItems.of(puzzle).items;
        List<IntConsumer> ofAnItem =
                List.of(items::cost, items::gain, items::rank, items.greedy()::holds, item -> items.dominates(0, item));
        for (int wrong : new int[] {-1, 11, 16}) {
            assertThrows(IndexOutOfBoundsException.class, () -> puzzle.cost(wrong));
            assertThrows(IndexOutOfBoundsException.class, () -> puzzle.merit(wrong));
        }
        ofAnItem.forEach(method -> assertThrows(IndexOutOfBoundsException.class, () -> method.accept(items.size())));
    }
}
