package dev.archery.knapsack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.DepthFirst;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.internal.Deadline;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PackingTest {
    private static final long BILLION = 1_000_000_000;

    private record Item(String name, long value, long price, long stock) {}

    private static final Packer<Item> PACKER =
            Packer.of(Item::value, Item::price).withStrategy(new DepthFirst());

    private static final List<Item> SHOP = List.of(
            new Item("pen", 60, 10, 3),
            new Item("debt", -5, 0, 1),
            new Item("ink", 100, 20, 1),
            new Item("pad", 120, 30, 1));

    private static Packing best(long[] profits, long[] weights, long capacity) {
        return best(profits, weights, LongStream.of(profits).map(profit -> 1).toArray(), capacity);
    }

    private static Packing best(long[] profits, long[] weights, long[] quantities, long capacity) {
        List<Item> items = IntStream.range(0, profits.length)
                .mapToObj(item -> new Item("", profits[item], weights[item], quantities[item]))
                .toList();
        return PACKER.withQuantity(Item::stock).best(items, capacity);
    }

    @Test
    void aPackerChoosesAmongTheCallersOwnObjects() {
        Packing several = PACKER.withQuantity(Item::stock).best(SHOP, 50);

        assertThat(PACKER.best(SHOP, 50).select(SHOP)).map(Item::name).containsExactly("ink", "pad");
        assertThat(several.select(SHOP)).map(Item::name).containsExactly("pen", "ink");
        assertThat(several).hasToString("Packing[profit=280, weight=50, items=[0,2], counts=[3,1]]");
        assertThatThrownBy(() -> several.select(List.of())).hasMessageContaining("4 items were packed");
    }

    @Test
    void aFewRowsBesideAHugeQuantityMakeFewLots() {
        long[] profits = {700_000_001, 1_100_000_003, 1_000_000_007};
        long[] weights = {340_000_009, 900_000_011, 800_000_033};
        long capacity = 500_000_000_123_456_789L;
        long expected = 0;
        for (long first = 0; first <= 200; first++) {
            for (long second = 0; second <= 300; second++) {
                long third = (capacity - first * weights[0] - second * weights[1]) / weights[2];
                expected = Math.max(expected, first * profits[0] + second * profits[1] + third * profits[2]);
            }
        }
        long[] quantities = {200, 300, Packer.UNLIMITED};

        assertThat(Lots.of(profits, weights, quantities, capacity, true).count())
                .isLessThan(30);
        assertThat(best(profits, weights, quantities, capacity).profit()).isEqualTo(expected);
    }

    @Test
    void theCopiesThatAreLeftOutOfTheSearchNeverHoldABetterChoice() {
        Random random = new Random(1);
        for (int round = 0; round < 3_000; round++) {
            int range = round % 2 == 0 ? 6 : 60;
            long[] profits = random.longs(3, 1, range).toArray();
            long[] weights = random.longs(3, 1, range).toArray();
            long[] quantities = random.longs(3, 0, 25).toArray();
            long capacity = random.nextInt(30 * range);
            long profit = 0;
            long weight = 0;
            for (int choice = 0; choice < 25 * 25 * 25; choice++) {
                long[] counts = {choice % 25, choice / 25 % 25, choice / 625};
                long gain = counts[0] * profits[0] + counts[1] * profits[1] + counts[2] * profits[2];
                long cost = counts[0] * weights[0] + counts[1] * weights[1] + counts[2] * weights[2];
                boolean exists = counts[0] <= quantities[0] && counts[1] <= quantities[1] && counts[2] <= quantities[2];
                if (exists && cost <= capacity && (gain > profit || (gain == profit && cost < weight))) {
                    profit = gain;
                    weight = cost;
                }
            }

            Packing best = best(profits, weights, quantities, capacity);

            assertThat(new long[] {best.profit(), best.weight()}).containsExactly(profit, weight);
        }
    }

    @Test
    void equalItemsAndTheirMultiplesAreCountedTogetherWithoutLosingAChoice() {
        Random random = new Random(2);
        for (int round = 0; round < 600; round++) {
            long[] units = random.longs(4, 1, 6).toArray();
            boolean hasQuantities = round % 2 == 0;
            int rows = hasQuantities ? 1 + random.nextInt(8) : 64 + random.nextInt(40);
            int[] factors = random.ints(2 + random.nextInt(4), 1, 9).toArray();
            long[] profits = new long[rows];
            long[] weights = new long[rows];
            long[] quantities = random.longs(rows, hasQuantities ? 0 : 1, hasQuantities ? 5 : 2)
                    .toArray();
            for (int row = 0; row < rows; row++) {
                int unit = 2 * random.nextInt(2);
                int factor = factors[random.nextInt(factors.length)];
                profits[row] = factor * units[unit];
                weights[row] = factor * units[unit + 1];
            }
            int capacity = random.nextInt(20 * rows);
            long[] table = new long[capacity + 1];
            for (int row = 0; row < rows; row++) {
                for (long copy = 0; copy < quantities[row]; copy++) {
                    for (int room = capacity; room >= weights[row]; room--) {
                        table[room] = Math.max(table[room], table[room - (int) weights[row]] + profits[row]);
                    }
                }
            }
            long leastWeight = Arrays.stream(table)
                    .filter(profit -> profit < table[capacity])
                    .count();

            Lots lots = Lots.of(profits, weights, quantities, capacity, true);
            Packing best = Packing.find(lots, new DepthFirst(), Deadline.NEVER, null);

            assertThat(List.of(best.profit(), best.weight())).containsExactly(table[capacity], leastWeight);
            assertThat(IntStream.range(0, rows)).allMatch(row -> best.count(row) <= quantities[row]);
            assertThat(IntStream.range(0, rows)
                            .mapToLong(row -> best.count(row) * weights[row])
                            .sum())
                    .isEqualTo(leastWeight);
            assertThat(IntStream.range(0, rows)
                            .mapToLong(row -> best.count(row) * profits[row])
                            .sum())
                    .isEqualTo(table[capacity]);
        }
    }

    @Test
    void aLongListOfFewKindsMakesFewLots() {
        long[] minutes =
                new Random(3).longs(10_000, 1, 9).map(quarters -> 15 * quarters).toArray();

        assertThat(Lots.of(minutes, minutes, null, 300_007, true).count()).isLessThan(10);
    }

    @Test
    void withoutTimeOrOnAnInterruptedThreadAnAttemptStillHasAChoiceAndABound() {
        List<Item> many = Collections.nCopies(100_000, new Item("brick", 7, 2, 1));
        Packing hurried = PACKER.attempt(SHOP, 50, Duration.ZERO);
        Thread.currentThread().interrupt();
        Packing stopped = PACKER.attempt(many, 1_001, Duration.ofDays(1));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(hurried).hasToString("Packing[profit=180, weight=40, items=[0,3], bound=240]");
        assertThat(stopped.profit()).isEqualTo(3_500);
        assertThat(stopped.setback().orElseThrow().reason()).isEqualTo(Reason.INTERRUPTED);
    }

    @Test
    void aListenerHearsOfProfitsAndMayEndTheSearch() {
        List<Item> hard = new Random(1)
                .longs(80, 500 * BILLION, 1_000 * BILLION)
                .mapToObj(price -> new Item("", price, price, 1))
                .toList();
        long capacity = 30_000 * BILLION;
        Packing packing = PACKER.withListener((profit, bound) -> {
                    assertThat(profit).isBetween(capacity - 1_000 * BILLION, bound);
                    throw new GaveUpException(Reason.TIMEOUT, "bound " + bound);
                })
                .attempt(hard, capacity, Duration.ofDays(1));

        assertThat(packing.setback().orElseThrow()).hasMessage("bound " + capacity);
    }

    @Test
    void totalsBeyondTheLimitsAreRefused() {
        long[] most = {1_000 * BILLION};
        assertThatThrownBy(() -> best(most, new long[] {0}, new long[] {BILLION}, 0))
                .hasMessageContaining("more than 10^18");
        assertThatThrownBy(() -> best(most, new long[] {2}, new long[] {BILLION + 1}, 0))
                .hasMessageContaining("quantities[0]");
        assertThatThrownBy(() -> best(most, most, 2 * BILLION * BILLION))
                .hasMessage("the capacity must be from 0 to 10^18, not 2000000000000000000");
        assertThat(best(most, new long[] {1}, 1).profit()).isEqualTo(most[0]);
    }

    @Test
    void anItemWithoutWeightIsChosenAmongUselessOnes() {
        Packing packing = best(new long[] {-1, 5, 3, 9, 4, 0}, new long[] {0, 2, 0, 99, 2, 0}, 3);

        assertThat(packing.items()).containsExactly(1, 2);
        assertThat(packing.profit()).isEqualTo(8);
    }

    @Test
    void onlyItemsWithBothNumbersEqualAreMerged() {
        Packing packing = best(new long[] {7, 7, 3, 7, 3}, new long[] {2, 9, 2, 2, 2}, new long[] {2, 5, 1, 3, 4}, 14);

        assertThat(IntStream.range(0, 5).mapToLong(packing::count)).containsExactly(2L, 0L, 1L, 3L, 1L);
    }
}
