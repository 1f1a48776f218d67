package dev.archery.cli.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.knapsack.Packing;
import java.time.Duration;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PackingTest {
    private static final long BILLION = 1_000_000_000;

    /** Returns the most profit for each capacity, by the textbook table with one copy at a time. */
    private static long[] table(long[] profits, long[] weights, long[] quantities, int capacity) {
        long[] most = new long[capacity + 1];
        for (int item = 0; item < profits.length; item++) {
            for (int copy = 0; copy < quantities[item]; copy++) {
                for (int room = capacity; room >= weights[item]; room--) {
                    most[room] = Math.max(most[room], most[room - (int) weights[item]] + profits[item]);
                }
            }
        }
        return most;
    }

    @Test
    void quantitiesGiveTheMostProfitForTheLeastWeight() {
        Random random = new Random(1);
        for (int problem = 0; problem < 3_000; problem++) {
            int items = random.nextInt(6);
            long[] profits = random.longs(items, 0, 8).toArray();
            long[] weights = random.longs(items, 0, 2 + random.nextInt(7)).toArray();
            long[] quantities = random.longs(items, 0, 1 + random.nextInt(80)).toArray();
            int capacity = random.nextInt(400);
            long[] most = table(profits, weights, quantities, capacity);

            Packing best = Packing.best(profits, weights, quantities, capacity);
            Packing hurried = Packing.attempt(profits, weights, quantities, capacity, Duration.ZERO);

            assertThat(best.profit())
                    .isEqualTo(most[capacity])
                    .isEqualTo(best.bound())
                    .isBetween(hurried.profit(), hurried.bound());
            assertThat(best.weight())
                    .isEqualTo(Arrays.stream(most)
                            .filter(profit -> profit < best.profit())
                            .count());
            assertThat(hurried.isProved()).isFalse();
            for (Packing packing : new Packing[] {best, hurried}) {
                assertThat(Arrays.stream(packing.items())
                                .mapToLong(item -> packing.count(item) * profits[item])
                                .sum())
                        .isEqualTo(packing.profit());
                assertThat(Arrays.stream(packing.items())).allMatch(item -> packing.count(item) <= quantities[item]);
                assertThat(packing.weight()).isLessThanOrEqualTo(capacity);
            }
        }
    }

    @Test
    void aBillionCopiesOfEachAreSolved() {
        Packing packing = Packing.best(
                new long[] {199_999, 5}, new long[] {3, 2}, new long[] {BILLION, BILLION}, 3 * BILLION + 5);

        assertThat(packing.count(0)).isEqualTo(BILLION);
        assertThat(packing.count(1)).isEqualTo(2);
    }

    @Test
    void anAttemptWithTimeEnoughIsProved() {
        Packing packing = Packing.attempt(new long[] {60, 100, 120}, new long[] {10, 20, 30}, 50, Duration.ofHours(1));

        assertThat(packing.isProved()).isTrue();
        assertThat(packing).hasToString("Packing[profit=220, weight=50, items=[1,2]]");
    }

    @Test
    void totalsBeyondTheLimitsAreRefused() {
        long[] most = {1_000 * BILLION};
        assertThatThrownBy(() -> Packing.best(most, new long[] {0}, new long[] {BILLION}, 0))
                .hasMessageContaining("more than 10^18");
        assertThatThrownBy(() -> Packing.best(most, new long[] {2}, new long[] {BILLION + 1}, 0))
                .hasMessageContaining("quantities[0]");
    }
}
