package dev.archery.testkit;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Strategy;
import dev.archery.knapsack.Packer;
import dev.archery.knapsack.Packing;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tests a strategy's packings against the textbook table, which shares no code with it. Of equal choices any is right, so
 * a choice must add up, fit, and have the table's profit and weight. The lists grow, so the first fault is a small one.
 */
public final class Packings {
    private static final int MOST_ITEMS = 12;

    /**
     * What a comparison found.
     *
     * @param compared the packings that were compared, a wrong one included
     * @param refused those that the strategy does not take
     * @param fault a description of the first that was wrong, ready to paste into Java
     */
    public record Verdict(int compared, int refused, Optional<String> fault) {}

    private record Item(long profit, long weight, long quantity) {}

    /** All weights are multiples of the unit, so that the table stays small however large they are. */
    private record Problem(List<Item> items, long unit, long capacity) {}

    private Packings() {}

    /**
     * {@return what a strategy does with seeded lists of items, up to its first fault}
     *
     * @param strategy the strategy under test
     * @param seed any number; the same one gives the same lists
     * @param count how many lists to try
     */
    public static Verdict compare(Strategy strategy, long seed, int count) {
        Random random = new Random(seed);
        Packer<Item> packer = Packer.of(Item::profit, Item::weight)
                .withQuantity(Item::quantity)
                .withStrategy(strategy);
        int refused = 0;
        for (int tried = 0; tried < count; tried++) {
            Problem problem = draw(random, 1 + (int) ((long) MOST_ITEMS * tried / count));
            Best best = byTheTable(problem);
            String actual;
            try {
                Packing packing = packer.attempt(problem.items, problem.capacity, Call.TO_STOP);
                LiteralRules.checkInterrupt();
                if (packing.isProved() && isRight(packing, problem, best)) {
                    continue;
                }
                actual = packing
                        + packing.setback()
                                .map(setback -> "; gave up: " + setback.getMessage())
                                .orElse("");
            } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
                LiteralRules.checkInterrupt();
                if (e instanceof GaveUpException gaveUp && gaveUp.reason() == Reason.REFUSED) {
                    refused++;
                    continue;
                }
                actual = "threw " + e;
            }
            return new Verdict(tried + 1 - refused, refused, Optional.of(describe(strategy, problem, best, actual)));
        }
        return new Verdict(count - refused, refused, Optional.empty());
    }

    /** Small numbers make ties, and the units take profits and weights to their limits. */
    private static Problem draw(Random random, int size) {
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
        long total =
                items.stream().mapToLong(item -> item.weight * item.quantity).sum();
        return new Problem(items, unit, random.nextLong(total + 2));
    }

    private record Best(long profit, long weight) {}

    private static Best byTheTable(Problem problem) {
        long[] most = new long[(int) (problem.capacity / problem.unit) + 1];
        for (Item item : problem.items) {
            int weight = (int) (item.weight / problem.unit);
            for (int copy = 0; copy < item.quantity; copy++) {
                for (int room = most.length - 1; room >= weight; room--) {
                    most[room] = Math.max(most[room], most[room - weight] + item.profit);
                }
            }
        }
        int least = 0;
        while (most[least] < most[most.length - 1]) {
            least++;
        }
        return new Best(most[least], least * problem.unit);
    }

    private static boolean isRight(Packing packing, Problem problem, Best best) {
        long profit = 0;
        long weight = 0;
        for (int index = 0; index < problem.items.size(); index++) {
            Item item = problem.items.get(index);
            if (packing.count(index) > (item.profit > 0 ? item.quantity : 0)) {
                return false;
            }
            profit += packing.count(index) * item.profit;
            weight += packing.count(index) * item.weight;
        }
        return best.equals(new Best(profit, weight)) && best.equals(new Best(packing.profit(), packing.weight()));
    }

    private static String describe(Strategy strategy, Problem problem, Best best, String actual) {
        String items = problem.items.stream()
                .map(item -> "new long[] {" + item.profit + "L, " + item.weight + "L, " + item.quantity + "}")
                .collect(Collectors.joining(", "));
        return String.join(
                "\n",
                "strategy '" + strategy.id() + "' is wrong on a packing, where Knapsack.breaksTies() is false",
                "  Java:     Packer.<long[]>of(item -> item[0], item -> item[1]).withQuantity(item -> item[2])",
                "                .withStrategy(strategy).best(List.of(" + items + "), " + problem.capacity + "L)",
                "  expected: profit " + best.profit + " and weight " + best.weight,
                "  actual:   " + actual);
    }
}
