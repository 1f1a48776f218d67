package dev.archery.testkit;

import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import dev.archery.Strategy;
import dev.archery.knapsack.Packer;
import dev.archery.knapsack.Packing;
import dev.archery.testkit.Items.Item;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tests a strategy's packings against the textbook table, which shares no code with it. Of equal choices any is right, so
 * a choice must add up, fit, and have the table's profit and weight. A heuristic's need only
 * add up and fit, and have a true bound. The lists grow, so the first fault is a small one.
 */
public final class Packings {
    private static final int MOST_ITEMS = 12;
    private static final int MOVES_A_SIDE = 9;

    /**
     * What a comparison found.
     *
     * @param compared the packings that were compared, a wrong one included
     * @param refused those that the strategy does not take
     * @param fault a description of the first that was wrong, ready to paste into Java
     * @param shortfall how far a heuristic's choices were from the best
     */
    public record Verdict(int compared, int refused, Optional<String> fault, Shortfall shortfall) {}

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
        Packer<Item> packer = packer(strategy);
        int refused = 0;
        Shortfall shortfall = Shortfall.NONE;
        for (int tried = 0; tried < count; tried++) {
            Problem problem = draw(random, 1 + (int) ((long) MOST_ITEMS * tried / count));
            Totals best = byTheTable(problem);
            String actual;
            try {
                Packing packing = packer.attempt(problem.items, problem.capacity, Call.TO_STOP);
                LiteralRules.checkInterrupt();
                if (new Items(problem.items, problem.capacity).allow(packing)
                        && isAsPromised(packing, strategy, best)) {
                    shortfall = strategy.isExact()
                            ? shortfall
                            : shortfall.plus(Shortfall.of(packing.profit(), best.profit));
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
            return new Verdict(
                    tried + 1 - refused, refused, Optional.of(describe(strategy, problem, best, actual)), shortfall);
        }
        return new Verdict(count - refused, refused, Optional.empty(), shortfall);
    }

    /**
     * {@return what is known of an exact strategy's packing of a list that is too large for the table} It must not
     * change its profit or weight when the list is reversed, and no exchange among the copies whose ratios are closest to
     * the break may improve it. Nothing is compared if the strategy runs out of time or memory.
     *
     * @param strategy the strategy under test
     * @param items the list
     * @param limit how long each call may take
     */
    public static Verdict inPart(Strategy strategy, Items items, Duration limit) {
        List<Item> reversed = new ArrayList<>(items.list());
        Collections.reverse(reversed);
        Packing packing = packer(strategy).attempt(items.list(), items.capacity(), limit);
        Packing again = packer(strategy).attempt(reversed, items.capacity(), limit);
        if (!packing.isProved() || !again.isProved()) {
            return new Verdict(0, 0, Optional.empty(), Shortfall.NONE);
        }
        Optional<String> fault = packing.profit() != again.profit() || packing.weight() != again.weight()
                ? Optional.of("gave " + packing + ", but with the items reversed " + again)
                : Optional.of("gave " + packing + ", which an exchange of a few copies improves")
                        .filter(unused -> canBeImproved(packing, items));
        return new Verdict(1, 0, fault.map(what -> "strategy '" + strategy.id() + "' " + what), Shortfall.NONE);
    }

    private static boolean canBeImproved(Packing packing, Items items) {
        List<Item> list = items.list();
        List<Integer> worstFirst = IntStream.range(0, list.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        i -> (double) list.get(i).profit() / list.get(i).weight()))
                .collect(Collectors.toCollection(ArrayList::new));
        List<Totals> moves = new ArrayList<>();
        worstFirst.stream()
                .filter(i -> packing.count(i) > 0)
                .limit(MOVES_A_SIDE)
                .forEach(i ->
                        moves.add(new Totals(-list.get(i).profit(), -list.get(i).weight())));
        Collections.reverse(worstFirst);
        worstFirst.stream()
                .filter(i -> packing.count(i) < list.get(i).quantity())
                .limit(MOVES_A_SIDE)
                .forEach(i ->
                        moves.add(new Totals(list.get(i).profit(), list.get(i).weight())));
        List<Totals> changes = new ArrayList<>(List.of(new Totals(0, 0)));
        moves.forEach(move -> changes.addAll(changes.stream()
                .map(sum -> new Totals(sum.profit + move.profit, sum.weight + move.weight))
                .toList()));
        return changes.stream()
                .anyMatch(change -> change.weight <= items.capacity() - packing.weight()
                        && (change.profit > 0 || (change.profit == 0 && change.weight < 0)));
    }

    private static Packer<Item> packer(Strategy strategy) {
        return Packer.of(Item::profit, Item::weight)
                .withQuantity(Item::quantity)
                .withStrategy(strategy);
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
        long total = items.stream()
                .mapToLong(item -> item.weight() * item.quantity())
                .sum();
        return new Problem(items, unit, random.nextLong(total + 2));
    }

    private record Totals(long profit, long weight) {}

    private static Totals byTheTable(Problem problem) {
        long[] most = new long[(int) (problem.capacity / problem.unit) + 1];
        for (Item item : problem.items) {
            int weight = (int) (item.weight() / problem.unit);
            for (int copy = 0; copy < item.quantity(); copy++) {
                for (int room = most.length - 1; room >= weight; room--) {
                    most[room] = Math.max(most[room], most[room - weight] + item.profit());
                }
            }
        }
        int least = 0;
        while (most[least] < most[most.length - 1]) {
            least++;
        }
        return new Totals(most[least], least * problem.unit);
    }

    private static boolean isAsPromised(Packing packing, Strategy strategy, Totals best) {
        return strategy.isExact()
                ? packing.isProved() && best.equals(new Totals(packing.profit(), packing.weight()))
                : packing.setback().orElseThrow().reason() == Reason.INEXACT && packing.bound() >= best.profit;
    }

    private static String describe(Strategy strategy, Problem problem, Totals best, String actual) {
        String items = problem.items.stream()
                .map(item -> "new long[] {" + item.profit() + "L, " + item.weight() + "L, " + item.quantity() + "}")
                .collect(Collectors.joining(", "));
        return String.join(
                "\n",
                "strategy '" + strategy.id() + "' is wrong on a packing, where Knapsack.breaksTies() is false",
                "  Java:     Packer.<long[]>of(item -> item[0], item -> item[1]).withQuantity(item -> item[2])",
                "                .withStrategy(strategy)." + (strategy.isExact() ? "best" : "attempt") + "(List.of("
                        + items + "), " + problem.capacity + (strategy.isExact() ? "L)" : "L, Duration.ofSeconds(10))"),
                strategy.isExact()
                        ? "  expected: profit " + best.profit + " and weight " + best.weight
                        : "  expected: an end by itself, a choice that fits, and a bound of at least " + best.profit,
                "  actual:   " + actual);
    }
}
