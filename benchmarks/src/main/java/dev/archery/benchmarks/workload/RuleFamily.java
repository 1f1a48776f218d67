package dev.archery.benchmarks.workload;

import dev.archery.benchmarks.workload.RuleProblem.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generates packings with rules. Each has a choice that meets them. */
enum RuleFamily {
    TEAM,
    INVOICES,
    CHANGE,
    PURCHASE,
    TWO_LIMITS,
    THREE_LIMITS,
    TWO_SIZES,
    THREE_SIZES,
    TWO_CORRELATED,
    THREE_CORRELATED;

    private static final Pattern NAME = Pattern.compile(Stream.of(values())
            .map(RuleFamily::label)
            .collect(Collectors.joining("|", "(", "):([1-9]\\d{0,5})(?:@(-?\\d{1,18}))?")));

    /** A board, or without a seed a class of them, as in {@code team:500@7}. */
    record Name(RuleFamily family, int size, long seed) {
        static Optional<Name> parse(String name) {
            Matcher parts = NAME.matcher(name);
            if (!parts.matches()) {
                return Optional.empty();
            }
            RuleFamily family = valueOf(parts.group(1).toUpperCase(Locale.ROOT).replace('-', '_'));
            long seed = parts.group(3) == null ? 1 : Long.parseLong(parts.group(3));
            return Optional.of(new Name(family, Integer.parseInt(parts.group(2)), seed));
        }

        RuleProblem problem() {
            // Small seeds that are close give close first numbers.
            return family.problem(size, new Random(new Random(seed).nextLong() + size));
        }
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the names of a small, a middling and a large class. */
    Stream<String> classes() {
        IntStream sizes = switch (this) {
            case TEAM -> IntStream.of(150, 600, 5_000);
            case INVOICES -> IntStream.of(25, 200, 2_000);
            case CHANGE -> IntStream.of(6, 20, 100);
            default -> IntStream.of(30, 200, 1_000);
        };
        return sizes.mapToObj(size -> label() + ":" + size);
    }

    private RuleProblem problem(int size, Random random) {
        return switch (this) {
            case TEAM -> team(size, random);
            case INVOICES -> invoices(size, random);
            case CHANGE -> change(size, random);
            case PURCHASE -> purchase(size, random);
            default -> limits(name().startsWith("TWO") ? 2 : 3, size, random);
        };
    }

    private static RuleProblem team(int size, Random random) {
        long[] salaries = numbers(size, item -> 100L * (30 + random.nextInt(91)));
        long[] points = numbers(size, item -> Math.round(salaries[item] / 20.0 * (1 + 0.15 * random.nextGaussian())));
        int players = Math.min(11, size);
        long cheapest = Arrays.stream(salaries).sorted().limit(players).sum();
        Row cap = Row.atMost(salaries, cheapest + players * (2_000L + random.nextInt(3_000)));
        long[] ones = numbers(size, item -> 1);
        return new RuleProblem(points, ones, List.of(cap, new Row(ones, players, players)));
    }

    /** The payment is for anything from one invoice to a third of them. */
    private static RuleProblem invoices(int size, Random random) {
        long[] cents = numbers(size, item -> (random.nextInt(10) == 0 ? -1 : 1) * logNormal(20_000, 1.2, random));
        double share = Math.pow(size / 3.0, random.nextDouble()) / size;
        long[] paid = numbers(size, item -> item == 0 || random.nextDouble() < share ? 1 : 0);
        return fewest(cents, numbers(size, item -> 1), RuleProblem.total(cents, paid));
    }

    private static RuleProblem change(int size, Random random) {
        long[] coins = numbers(size, item -> 1 + (long) Math.pow(10_000, (item + random.nextDouble()) / size));
        long total = RuleProblem.total(coins, numbers(size, item -> random.nextInt(50)));
        return fewest(coins, numbers(size, item -> Long.MAX_VALUE), total);
    }

    private static RuleProblem fewest(long[] weights, long[] quantities, long total) {
        return new RuleProblem(
                numbers(weights.length, item -> -1), quantities, List.of(new Row(weights, total, total)));
    }

    /** A larger pack is cheaper by the unit. */
    private static RuleProblem purchase(int size, Random random) {
        long[] amounts = numbers(size, item -> logNormal(500, 1, random));
        long[] prices = numbers(size, item -> -logNormal(8 * Math.pow((double) amounts[item], 0.9), 0.1, random));
        long[] stock = numbers(size, item -> 1 + random.nextInt(20));
        Row need = new Row(amounts, RuleProblem.total(amounts, stock) / 3, Long.MAX_VALUE);
        return new RuleProblem(prices, stock, List.of(need));
    }

    /** Each limit has room for a third of the items. */
    private RuleProblem limits(int limits, int size, Random random) {
        boolean hasSizes = name().endsWith("SIZES");
        long[] bulk = numbers(size, item -> logNormal(1_000, 1, random));
        IntToLongFunction number =
                item -> hasSizes ? logNormal((double) bulk[item], 0.5, random) : 1 + random.nextInt(1_000);
        List<Row> rows = new ArrayList<>();
        for (int limit = 0; limit < limits; limit++) {
            long[] uses = numbers(size, number);
            rows.add(Row.atMost(uses, Arrays.stream(uses).sum() / 3));
        }
        IntToLongFunction nearTheMeanUse =
                item -> rows.stream().mapToLong(row -> row.uses()[item]).sum() / limits + 1 + random.nextInt(200);
        long[] profits = numbers(size, name().endsWith("CORRELATED") ? nearTheMeanUse : number);
        return new RuleProblem(profits, numbers(size, item -> 1), List.copyOf(rows));
    }

    private static long logNormal(double median, double sigma, Random random) {
        return 1 + (long) (median * Math.exp(sigma * random.nextGaussian()));
    }

    private static long[] numbers(int size, IntToLongFunction number) {
        return IntStream.range(0, size).mapToLong(number).toArray();
    }
}
