package dev.archery.knapsack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.archery.DepthFirst;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import java.time.Duration;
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
