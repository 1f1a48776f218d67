package dev.archery.testkit;

import dev.archery.Strategy;
import dev.archery.testkit.Items.Item;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tests a strategy's packings against the textbook table. Of equal choices any is right, so a choice must add up, fit, and
 * have the table's profit and weight. A heuristic's need only add up and fit, and have a true bound.
 */
public final class Packings {
    private static final int MOST_ITEMS = 12;

    private Packings() {}

    /**
     * {@return what a strategy does with small seeded lists, up to its first fault} The lists grow, so that is a small one.
     */
    public static Report compare(Strategy strategy, long seed, int count) {
        Random random = new Random(seed);
        List<Items> lists = IntStream.range(0, count)
                .mapToObj(tried -> draw(random, 1 + (int) ((long) MOST_ITEMS * tried / count)))
                .toList();
        return new PackingCheck(strategy, Watchdog.PATIENCE).testSmall(lists);
    }

    /**
     * {@return what a strategy does with a list of any size} If it is too large for the table, the profit and the weight
     * must not change when the list is reversed, and no exchange of a few copies may improve the choice.
     *
     * @param limit how long each call may take, before the list counts as unfinished
     */
    public static Report onList(Strategy strategy, Items items, Duration limit) {
        return new PackingCheck(strategy, limit).test(items, null);
    }

    /** Small numbers make ties, and the units take profits and weights to their limits. */
    private static Items draw(Random random, int size) {
        long unit = random.nextInt(8) == 0 ? 1 + random.nextLong(SeededBoards.MOST_COUNT / 40) : 1;
        long worth = random.nextInt(4) == 0 ? SeededBoards.MOST_COUNT / 50 : 1;
        int heaviest = 1 + random.nextInt(random.nextBoolean() ? 6 : 40);
        int bonus = random.nextInt(3);
        boolean followsTheWeight = random.nextBoolean();
        int mostCopies = random.nextBoolean() ? 1 : 60 / (size * size) + 2;
        List<Item> items = Stream.generate(() -> {
                    int weight = random.nextInt(heaviest + 1);
                    int profit = followsTheWeight ? weight + bonus : random.nextInt(heaviest + 3) - 1;
                    return new Item(
                            worth * profit, unit * weight, mostCopies == 1 ? 1 : random.nextInt(mostCopies + 1));
                })
                .limit(size)
                .toList();
        long total = items.stream()
                .mapToLong(item -> item.weight() * item.quantity())
                .sum();
        return new Items(items, random.nextLong(total + 2));
    }
}
