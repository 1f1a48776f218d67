package dev.archery.testkit;

import dev.archery.knapsack.Packing;
import dev.archery.testkit.Items.Item;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The textbook table for a packing, which shares no code with any strategy, and a check for lists too large for it. */
final class PackingReference {
    private static final long MAX_STEPS = 50_000_000;
    private static final long MAX_COLUMNS = 4_000_000;
    private static final int MOVES_A_SIDE = 9;

    record Totals(long profit, long weight) {
        static Totals of(Packing packing) {
            return new Totals(packing.profit(), packing.weight());
        }
    }

    private PackingReference() {}

    static boolean canSolve(Items items) {
        long columns = items.capacity() / unit(items) + 1;
        return columns <= MAX_COLUMNS
                && items.list().stream().mapToLong(Item::quantity).sum() <= MAX_STEPS / columns;
    }

    /** Returns the most profit, and the least weight that has it. */
    static Totals best(Items items) {
        long unit = unit(items);
        long[] most = new long[(int) (items.capacity() / unit) + 1];
        for (Item item : items.list()) {
            long weight = item.weight() / unit;
            for (int copy = 0; copy < item.quantity(); copy++) {
                for (int room = most.length - 1; room >= weight; room--) {
                    most[room] = Math.max(most[room], most[room - (int) weight] + item.profit());
                }
            }
        }
        int least = 0;
        while (most[least] < most[most.length - 1]) {
            least++;
        }
        return new Totals(most[least], least * unit);
    }

    /** The table counts in the weights' greatest common divisor, and so stays small however large they are. */
    private static long unit(Items items) {
        BigInteger divisor = BigInteger.ZERO;
        for (int item = 0; item < items.list().size() && !divisor.equals(BigInteger.ONE); item++) {
            divisor = divisor.gcd(BigInteger.valueOf(items.list().get(item).weight()));
        }
        return Math.max(1, divisor.longValue());
    }

    /** Returns whether an exchange among the copies whose ratios are closest to the break gives a better choice. */
    static boolean canBeImproved(Packing packing, Items items) {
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
}
