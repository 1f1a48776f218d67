package dev.archery.testkit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;

/** Draws a board of a {@link Family}. */
final class FamilyBoards {
    private record Item(long profit, long weight) {
        static Item filling(long weight) {
            return new Item(weight, weight);
        }
    }

    private static final int CONTENDERS = 12;

    /** On a larger board, the arrows for them would make a table too large. */
    private static final int MOST_WITH_SURE_ITEMS = 5_000;

    private final Family family;
    private final int range;
    private final Random random;
    private final Item fixed;
    private final List<Item> spanners = new ArrayList<>();
    private final List<Long> kinds = new ArrayList<>();
    private int allItems;
    private int drawnItems;
    private int contenders;

    /** Twice the capacity of {@link Family#FEW_CONTENDERS}. */
    private long doubledRoom;

    FamilyBoards(Family family, int range, long seed) {
        this.family = family;
        this.range = range;
        random = new Random(new Random(seed).nextLong());
        fixed = new Item(upTo(range), upTo(range));
    }

    Items items(int count) {
        List<Items.Item> items = new ArrayList<>(count);
        long total = 0;
        for (allItems = count; drawnItems < count; drawnItems++) {
            Item item = draw(family);
            items.add(new Items.Item(item.profit(), item.weight(), 1));
            total += item.weight();
        }
        return new Items(items, capacity(total));
    }

    private long capacity(long total) {
        if (EnumSet.range(Family.PRICES, Family.TAX).contains(family)) {
            return (long) (total * (0.1 + 0.8 * random.nextDouble())) + between(0, 99);
        }
        return switch (family) {
            case HALVING_GROUPS -> 1_000L * range;
            case FEW_CONTENDERS -> doubledRoom / 2;
            case ONE_FITS -> 20;
            default -> total / 2;
        };
    }

    private Item draw(Family kind) {
        long drawn = kind == Family.IDENTICAL ? fixed.weight() : upTo(range);
        long tenth = range / 10;
        return switch (kind) {
            case UNCORRELATED -> new Item(upTo(range), drawn);
            case WEAKLY_CORRELATED -> new Item(Math.max(1, near(drawn, range / 10)), drawn);
            case STRONGLY_CORRELATED -> new Item(drawn + tenth, drawn);
            case INVERSELY_CORRELATED -> new Item(drawn, drawn + tenth);
            case ALMOST_STRONGLY_CORRELATED -> new Item(near(drawn + tenth, range / 500), drawn);
            case SUBSET_SUM -> new Item(drawn, drawn);
            case SIMILAR_WEIGHTS -> new Item(upTo(1_000), near(100L * range + 50, 50));
            case UNCORRELATED_SPANNER -> spanned(Family.UNCORRELATED);
            case WEAKLY_CORRELATED_SPANNER -> spanned(Family.WEAKLY_CORRELATED);
            case STRONGLY_CORRELATED_SPANNER -> spanned(Family.STRONGLY_CORRELATED);
            case MULTIPLE_STRONGLY_CORRELATED -> new Item(drawn + (drawn % 6 == 0 ? 3 : 2) * tenth, drawn);
            case PROFIT_CEILING -> new Item((drawn + 2) / 3 * 3, drawn);
            case CIRCLE -> new Item((long) (2 * Math.sqrt((double) (drawn * (4L * range - drawn))) / 3), drawn);
            case IDENTICAL -> fixed;
            // A ring that nobody hit is worth twice its profit, so this keeps the values equal.
            case ONE_VALUE -> new Item(drawn == 1 ? fixed.profit() : 2 * fixed.profit(), drawn);
            case HALVING_GROUPS -> grouped();
            case PRICES -> Item.filling(price(20L * range));
            case FIVES -> Item.filling(5 * between(1, 2L * range) + (drawnItems == 0 ? 2 : 0));
            case HUNDREDS -> Item.filling(100 * between(1, 3L * range / 10) + (drawnItems < 3 ? upTo(99) : 0));
            case FILES -> Item.filling(fileSize());
            case KINDS -> Item.filling(kind());
            case FEE -> charged(between(100, 50L * range), 290, 30);
            case COMMISSION -> commission(between(100, 100L * range));
            case TAX -> charged(price(50L * range), 825, 0);
            case FEW_CONTENDERS -> perhapsAContender();
            case ONE_FITS -> new Item(upTo(5 * drawnItems / allItems == 2 ? 3 : 2) * range, 10 + upTo(2));
        };
    }

    private Item perhapsAContender() {
        if (random.nextInt(allItems - drawnItems) < CONTENDERS - contenders) {
            long weight = between(2, 4);
            contenders++;
            doubledRoom += weight;
            return new Item((10 * weight + upTo(2)) * range, weight);
        }
        if (allItems < MOST_WITH_SURE_ITEMS && random.nextInt(5) < 2) {
            doubledRoom += 2;
            return new Item(100L * range, 1);
        }
        return new Item(1, 5);
    }

    private long price(long below) {
        return 100 * between(1, below / 100) - 1;
    }

    private long fileSize() {
        double size = StrictMath.exp(15 + 1.5 * random.nextGaussian()) * range / 1_000;
        return Math.min(SeededBoards.MOST_COUNT, 1 + (long) size);
    }

    private long kind() {
        while (kinds.size() < 5) {
            kinds.add(price(20L * range));
        }
        return kinds.get(random.nextInt(kinds.size()));
    }

    private static Item charged(long profit, int basisPoints, long fee) {
        return new Item(profit, profit + share(profit, basisPoints) + fee);
    }

    private static Item commission(long weight) {
        return new Item(share(weight, 1_500), weight);
    }

    private static long share(long amount, int basisPoints) {
        return (amount * basisPoints + 5_000) / 10_000;
    }

    private Item spanned(Family kind) {
        while (spanners.size() < 2) {
            Item item = draw(kind);
            spanners.add(new Item((item.profit() + 4) / 5, (item.weight() + 4) / 5));
        }
        Item spanner = spanners.get(random.nextInt(2));
        long factor = upTo(10);
        return new Item(factor * spanner.profit(), factor * spanner.weight());
    }

    private Item grouped() {
        int group = random.nextInt(10);
        long size = group == 0 ? 0 : ((1_000L * range) >> group) + range / 10;
        return new Item(size + upTo(100), size + upTo(100));
    }

    private long upTo(int most) {
        return 1L + random.nextInt(most);
    }

    /** Returns {@code least} if a small range puts {@code most} below it. */
    private long between(long least, long most) {
        return least + Math.floorMod(random.nextLong(), Math.max(1, most - least + 1));
    }

    private long near(long middle, int spread) {
        return middle - spread + random.nextInt(2 * spread + 1);
    }
}
