package dev.archery.benchmarks.workload;

import dev.archery.knapsack.Fit;
import dev.archery.knapsack.Packer;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A packing with rules, as the integer program that a general solver takes: choose counts up to the quantities, within the range of
 * each row, with the highest total score. The first row is the weight. A cost is a negative score.
 */
@SuppressWarnings("ArrayRecordComponent")
public record RuleProblem(long[] scores, long[] quantities, List<Row> rows) {
    /** A range for a total. An end that is open is the least or the greatest {@code long}. */
    public record Row(long[] uses, long min, long max) {
        public static Row atMost(long[] uses, long max) {
            return new Row(uses, Long.MIN_VALUE, max);
        }
    }

    public List<Integer> items() {
        return IntStream.range(0, scores.length).boxed().toList();
    }

    public long capacity() {
        return rows.get(0).max == Long.MAX_VALUE ? rows.get(0).min : rows.get(0).max;
    }

    /** Returns a finite limit for an item's count. Only an exact total of positive weights has unlimited items. */
    public long maxCount(int item) {
        return quantities[item] == Long.MAX_VALUE ? capacity() / rows.get(0).uses[item] : quantities[item];
    }

    /** A further row with a minimum is the count. */
    public Packer<Integer> packer() {
        Row weight = rows.get(0);
        Packer<Integer> packer = Packer.<Integer>of(item -> scores[item], item -> weight.uses[item])
                .withQuantity(item -> quantities[item])
                .withFit(weight.min == weight.max ? Fit.EXACTLY : weight.min < 0 ? Fit.AT_MOST : Fit.AT_LEAST);
        for (Row row : rows.subList(1, rows.size())) {
            packer = row.min < 0
                    ? packer.withLimit(item -> row.uses[item], row.max)
                    : packer.withCount(row.min, row.max);
        }
        return packer;
    }

    public boolean allows(long[] counts) {
        return IntStream.range(0, counts.length).allMatch(item -> counts[item] >= 0 && counts[item] <= quantities[item])
                && rows.stream()
                        .allMatch(row -> total(row.uses, counts) >= row.min && total(row.uses, counts) <= row.max);
    }

    public static long total(long[] numbers, long[] counts) {
        return IntStream.range(0, numbers.length)
                .mapToLong(item -> numbers[item] * counts[item])
                .sum();
    }
}
