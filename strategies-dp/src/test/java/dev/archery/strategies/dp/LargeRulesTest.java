package dev.archery.strategies.dp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.archery.knapsack.Fit;
import dev.archery.knapsack.Packer;
import dev.archery.knapsack.Packing;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A packer's rules on lists that are too long for brute force. */
class LargeRulesTest {
    private static final long NONE = Long.MIN_VALUE / 2;
    private static final Packer<Long> FEWEST =
            Packer.<Long>of(amount -> 1, amount -> amount).withFit(Fit.EXACTLY).minimizing();

    private record Item(long value, int weight, int volume) {}

    /** Returns the most value for each exact weight and volume, by the textbook table. */
    private static long[][] table(List<Item> items, int capacity, int room) {
        long[][] best = new long[capacity + 1][room + 1];
        Arrays.stream(best).forEach(row -> Arrays.fill(row, NONE));
        best[0][0] = 0;
        for (Item item : items) {
            for (int weight = capacity; weight >= item.weight; weight--) {
                for (int volume = room; volume >= item.volume; volume--) {
                    best[weight][volume] = Math.max(
                            best[weight][volume], best[weight - item.weight][volume - item.volume] + item.value);
                }
            }
        }
        return best;
    }

    @Test
    void aLimitAndACountAgreeWithTheTable() {
        Random random = new Random(1);
        Packer<Item> packer = Packer.of(Item::value, Item::weight);
        for (int round = 0; round < 60; round++) {
            int noise = round % 2 == 0 ? 5 : 500;
            List<Item> items = Stream.generate(() -> random.ints(2, 1, 40).toArray())
                    .map(uses -> new Item(10L * (uses[0] + uses[1]) + random.nextInt(noise), uses[0], uses[1]))
                    .limit(80)
                    .toList();
            long[][] byVolume = table(items, 250, 200);
            long[][] byCount = table(
                    items.stream()
                            .map(item -> new Item(item.value, item.weight, 1))
                            .toList(),
                    250,
                    14);

            assertThat(packer.withLimit(Item::volume, 200).best(items, 250).profit())
                    .isEqualTo(Stream.of(byVolume)
                            .flatMapToLong(Arrays::stream)
                            .max()
                            .orElseThrow());
            assertThat(packer.withLimit(Item::volume, 200)
                            .withFit(Fit.EXACTLY)
                            .best(items, 250)
                            .profit())
                    .isEqualTo(Arrays.stream(byVolume[250]).max().orElseThrow());
            assertThat(packer.withCount(14, 14).best(items, 250).profit())
                    .isEqualTo(
                            Stream.of(byCount).mapToLong(row -> row[14]).max().orElseThrow());
        }
    }

    @Test
    void theFewestAmountsAgreeWithTheTable() {
        Random random = new Random(2);
        for (int round = 0; round < 200; round++) {
            List<Long> amounts = random.longs(40, 1, 3_000).boxed().toList();
            int total = random.nextInt(20_000);
            long expected = table(
                    amounts.stream()
                            .map(amount -> new Item(-1, amount.intValue(), 0))
                            .toList(),
                    total,
                    0)[total][0];

            Packing fewest = FEWEST.best(amounts, total);

            assertThat(fewest.hasChoice() ? fewest.profit() : -1).isEqualTo(expected < -40 ? -1 : -expected);
        }
    }

    /** The knapsacks of these have thousands of lots, and no room for their constants. */
    @Test
    void fewItemsInBulkAreSettledWithoutAKnapsack() {
        List<Long> stamps = List.of(5L, 29L, 40L, 78L, 170L);
        Packing many = FEWEST.withQuantity(stamp -> Packer.UNLIMITED)
                .withCount(10_000, Packer.UNLIMITED)
                .best(stamps, 1_000_001);
        Packing cheapest = Packer.of(Item::value, Item::weight)
                .withQuantity(item -> 600_000_000)
                .withCount(900_000_000, Packer.UNLIMITED)
                .minimizing()
                .best(List.of(new Item(9, 200_000, 0), new Item(4, 1_000_000, 0)), 580_000_000_000_001L);

        assertThat(many.profit()).isEqualTo(10_000);
        assertThat(cheapest.profit()).isEqualTo(9 * 400_000_000L + 4 * 500_000_000L);
        assertThat(many.steps() + cheapest.steps()).isZero();
    }

    @ParameterizedTest
    @ValueSource(longs = {1_000_000, 5_000_000, 20_000_000, 200_000_000})
    void aBillionIsMatchedAmongAThousandInvoices(long typical) {
        Random random = new Random(typical);
        List<Long> amounts = LongStream.range(0, 1_000)
                .map(row -> (row % 10 == 0 ? -1 : 1) * Math.round(typical * Math.exp(random.nextGaussian())))
                .boxed()
                .toList();

        Packing fewest = FEWEST.best(amounts, 1_000_000_000);

        assertThat(fewest.select(amounts).stream().mapToLong(amount -> amount).sum())
                .isEqualTo(1_000_000_000);
        assertThat(fewest.items()).hasSize((int) fewest.bound());
    }
}
