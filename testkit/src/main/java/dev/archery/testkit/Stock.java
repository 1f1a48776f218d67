package dev.archery.testkit;

import dev.archery.testkit.Items.Item;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/**
 * The families of everyday packing, most of them with quantities. The capacity is 20 to 70 percent of all copies' weight.
 * Where a family names no profit, that is the weight. Later releases may add families.
 */
public enum Stock {
    /** Up to a million copies of 500, 1,000, 1,999, 2,000, 2,500, 5,000, 10,000 or 20,000. */
    COINS,
    /** Up to 100,000 copies of a weight from 199 to 20,198. */
    BULK,
    /** Up to 500 copies of a weight from 5,000 to 50,000, with a profit of 37% of it, rounded. */
    PALLETS,
    /** Up to 50 copies of a weight from 200 to 20,199, with a profit of 1.4 times it that ends in 99. */
    MARKUP,
    /** Up to 10 copies of a weight from 20 to 1,019, with a profit of 0.52, 1.3, 2.5, 3.64 or 5.46 times it, rounded. */
    CALORIES,
    /** One copy of {@code e} to the {@code x}, which is normal with mean 10, with a profit of 1.0873 times it, rounded. */
    EXCHANGE,
    /** The same with mean 12, and a profit of 5% of the first 100,000 and 3% of the rest, rounded down. */
    TIERS;

    private static final int MOST_ROWS = 1_000_000;
    private static final long[] DENOMINATIONS = {500, 1_000, 1_999, 2_000, 2_500, 5_000, 10_000, 20_000};
    private static final long[] PERCENTS = {52, 130, 250, 364, 546};

    /** {@return the name by which the command line knows the family, such as {@code coins}} */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * {@return a list of this family}
     *
     * @param rows the number of items, from 1 to 1,000,000
     * @param seed any number; the same one gives the same items on every JVM
     * @throws IllegalArgumentException if the rows are out of bounds
     */
    public Items items(int rows, long seed) {
        if (rows < 1 || rows > MOST_ROWS) {
            throw new IllegalArgumentException("a list has 1 to 1,000,000 rows, not " + rows);
        }
        Random random = new Random(new Random(seed).nextLong());
        List<Item> items = Stream.generate(() -> draw(random)).limit(rows).toList();
        long total = items.stream()
                .mapToLong(item -> item.weight() * item.quantity())
                .sum();
        return new Items(items, (long) (total * (0.2 + 0.5 * random.nextDouble())));
    }

    private Item draw(Random random) {
        long weight = switch (this) {
            case COINS -> DENOMINATIONS[random.nextInt(DENOMINATIONS.length)];
            case BULK -> 199L + random.nextInt(20_000);
            case PALLETS -> 5_000L + random.nextInt(45_001);
            case MARKUP -> 200L + random.nextInt(20_000);
            case CALORIES -> 20L + random.nextInt(1_000);
            case EXCHANGE -> 1 + (long) StrictMath.exp(10 + random.nextGaussian());
            case TIERS -> 1 + (long) StrictMath.exp(12 + random.nextGaussian());
        };
        return switch (this) {
            case COINS -> new Item(weight, weight, 1L + random.nextInt(1_000_000));
            case BULK -> new Item(weight, weight, 1L + random.nextInt(100_000));
            case PALLETS -> new Item((37 * weight + 50) / 100, weight, 1L + random.nextInt(500));
            case MARKUP -> new Item(14 * weight / 1_000 * 100 + 99, weight, 1L + random.nextInt(50));
            case CALORIES ->
                new Item(
                        (weight * PERCENTS[random.nextInt(PERCENTS.length)] + 50) / 100,
                        weight,
                        1L + random.nextInt(10));
            case EXCHANGE -> new Item((10_873 * weight + 5_000) / 10_000, weight, 1);
            case TIERS -> new Item((3 * weight + 2 * Math.min(weight, 100_000)) / 100, weight, 1);
        };
    }
}
