package dev.archery.testkit;

import dev.archery.testkit.Items.Item;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Boards of any size that the reference solves quickly, and on which the greedy set is not the best.
 *
 * <p>The reference's table has an entry for each item and each unit of capacity, so a larger board gets less capacity. The
 * items that compete for it are at random places. All others fit too, but are not worth their room.
 */
enum LadderFamily {
    /** Few different items, so that the tie-break decides. */
    TIED,
    /** Profits that follow the weights, so that no bound helps and lists of sets grow long. */
    TIGHT,
    /** Profits near the limit that are unrelated to the weights. Any bound prunes well, so a search gets far. */
    LOOSE;

    private static final int TABLE_ENTRIES = 100_000;

    /** A list of undominated sets is no longer than the capacity. Those of a search that tries all sets end about here. */
    private static final int MAX_ITEMS_OF_LONG_LISTS = 48;

    private static final int TABLE_ENTRIES_OF_LONG_LISTS = 1_000_000;
    private static final int MIN_CAPACITY = 30;

    private static final int MAX_ITEMS_WITH_SLACK = 300;

    /** Smaller boards may have nothing but a greedy answer. */
    static final int MIN_SIZE_NOT_GREEDY = 10;

    private static final int MAX_DRAWS = 100;

    /** All other items that fit in what the greedy set leaves have less profit than this, together. */
    private static final long PROFIT_UNIT = 100;

    String label() {
        return "ladder-" + name().toLowerCase(Locale.ROOT);
    }

    Items items(int count, long seed) {
        Random random = new Random(new Random(seed).nextLong() + count);
        Items contenders = contenders(count, random);
        for (int draws = 1; draws < MAX_DRAWS && isGreedyBest(contenders); draws++) {
            contenders = contenders(count, random);
        }
        // The contenders keep their order, which decides among equal ratios what the greedy set is.
        List<Item> all = new ArrayList<>();
        for (int next = 0; all.size() < count; ) {
            boolean isContender =
                    random.nextInt(count - all.size()) < contenders.list().size() - next;
            all.add(
                    isContender
                            ? contenders.list().get(next++)
                            : new Item(1 + random.nextInt(3), 2 + random.nextInt(5), 1));
        }
        return new Items(all, contenders.capacity());
    }

    private Items contenders(int count, Random random) {
        int entries = this == TIGHT && count <= MAX_ITEMS_OF_LONG_LISTS ? TABLE_ENTRIES_OF_LONG_LISTS : TABLE_ENTRIES;
        int maxCapacity = Math.max(MIN_CAPACITY, entries / (count + 1));
        // Where most items fit, the best set has some that are late in any order.
        double share = 0.3 + 0.65 * random.nextDouble();
        int limit = this == TIGHT ? (int) Math.min(2_000, 10 + (long) count * count) : this == LOOSE ? 100 : 6;
        int maxWeight = (int) Math.max(6, Math.min(limit, 1.5 * maxCapacity / (share * (count + 1))));
        // Very light items would let the greedy set fill any room.
        int minWeight = maxWeight / 3;
        int bonus = random.nextInt(2) * (1 + maxWeight / 10);
        long unit = this == TIED && random.nextBoolean() ? 1_000_000_007 : PROFIT_UNIT;
        List<Item> items = Stream.generate(() -> {
                    long weight = (long) minWeight + random.nextInt(maxWeight - minWeight + 1);
                    long profit = switch (this) {
                        case TIED -> unit * (2 * weight + random.nextInt(2));
                        case TIGHT -> unit * (weight + bonus);
                        case LOOSE -> unit * (1 + (random.nextLong() >>> 1) % (SeededBoards.MOST_COUNT / unit));
                    };
                    return new Item(profit, weight, 1);
                })
                .limit(Math.min(count, (long) (2 * maxCapacity / (share * (minWeight + maxWeight)))))
                .toList();
        long capacity = (long) (share * items.stream().mapToLong(Item::weight).sum());
        long heaviest = items.stream().mapToLong(Item::weight).max().orElse(1);
        Items drawn = new Items(items, Math.max(heaviest, Math.min(capacity, maxCapacity)));
        return this == TIED && count <= MAX_ITEMS_WITH_SLACK && random.nextBoolean() ? withSlack(drawn, random) : drawn;
    }

    /** Leaves room that buys no profit, so that sets of equal profit differ in weight. */
    private static Items withSlack(Items items, Random random) {
        List<Item> heavier = items.list().stream()
                .map(item -> new Item(item.profit(), 3 * item.weight() + random.nextInt(4) / 3, 1))
                .toList();
        return new Items(heavier, 3 * items.capacity() + 2);
    }

    /** The greedy set has each item that still fits, by falling ratio. */
    static boolean isGreedyBest(Items items) {
        long room = items.capacity();
        long profit = 0;
        for (Item item : items.list().stream()
                .sorted(Comparator.comparingDouble(item -> -(double) item.profit() / item.weight()))
                .toList()) {
            if (item.weight() <= room) {
                room -= item.weight();
                profit += item.profit();
            }
        }
        return profit == PackingReference.best(items).profit();
    }
}
