package dev.archery.cli.pack;

import dev.archery.Strategy;
import dev.archery.cli.output.ClosingGap;
import dev.archery.cli.shared.Failure;
import dev.archery.cli.shared.Solver;
import dev.archery.knapsack.Fit;
import dev.archery.knapsack.Packer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A file's items under the rules of the command line. The packer knows them by their indices. */
final class Request implements Solver.Search<Choices> {
    private static final BigDecimal LARGEST_TOTAL = BigDecimal.TEN.pow(18);

    /** How the packer names a row. */
    private static final Pattern QUANTITY = Pattern.compile("quantities\\[(\\d+)]");

    final Items items;
    final Fit fit;
    final BigDecimal capacity;

    /** Whether the values only count the items. */
    final boolean isCounting;

    final Amounts values;

    /** How many choices to list, or 0 for just the best. */
    final long top;

    private final Packer<Integer> packer;
    private final long units;

    Request(Items items, RuleOptions rules) {
        this.items = items;
        fit = rules.fit();
        top = rules.top();
        String total = rules.total();
        BigDecimal given = total == null ? items.capacity() : items.weights().capacity(total, rules.flag());
        if (given == null) {
            throw Failure.usage("a table needs --capacity, the most weight that fits, or else --exactly or --at-least");
        }
        capacity = given;
        units = inUnits(
                given, items.weights(), fit == Fit.AT_LEAST ? RoundingMode.UP : RoundingMode.DOWN, rules.flag());
        isCounting = fit == Fit.EXACTLY && !items.hasValues();
        values = isCounting ? Amounts.ones(items.rows().size()) : items.values();
        Packer<Integer> ruled = Packer.<Integer>of(values::units, items.weights()::units)
                .withQuantity(item -> items.rows().quantity(item))
                .withFit(fit)
                .withCount(rules.count().min(), rules.count().max());
        for (Items.Limit limit : items.limits()) {
            ruled = ruled.withLimit(
                    limit.uses()::units, inUnits(limit.max(), limit.uses(), RoundingMode.DOWN, "--limit"));
        }
        packer = rules.hasCosts() || isCounting ? ruled.minimizing() : ruled;
    }

    /** No sum of a column's numbers has a fraction of their smallest decimal place. */
    private static long inUnits(BigDecimal total, Amounts column, RoundingMode rounding, String flag) {
        BigDecimal units = total.movePointRight(column.decimals()).setScale(0, rounding);
        if (units.abs().compareTo(LARGEST_TOTAL) > 0) {
            throw Failure.usage(
                    "with this file, " + flag + " may be at most " + column.text(LARGEST_TOTAL.longValue()));
        }
        return units.longValueExact();
    }

    @Override
    public Choices run(Strategy strategy, Duration limit, ClosingGap gap) {
        if (fit == Fit.EXACTLY
                && capacity.stripTrailingZeros().scale() > items.weights().decimals()) {
            return Choices.NONE;
        }
        try {
            return search(
                    packer.withStrategy(strategy)
                            .withListener((value, bound) -> gap.show(value, bound, values.decimals())),
                    limit);
        } catch (IllegalArgumentException e) {
            requireWithinTheLimits();
            throw e;
        }
    }

    private Choices search(Packer<Integer> configured, Duration limit) {
        List<Integer> all = IntStream.range(0, items.rows().size()).boxed().toList();
        return Choices.of(
                top == 0
                        ? List.of(configured.attempt(all, units, limit))
                        : configured
                                .attemptRanking(all, units, limit)
                                .limit(top)
                                .toList());
    }

    /** Each row is within the limits, but all together may not be. Without a search, no strategy can be to blame. */
    private void requireWithinTheLimits() {
        try {
            search(packer, Duration.ZERO);
        } catch (IllegalArgumentException e) {
            throw Failure.usage(QUANTITY.matcher(String.valueOf(e.getMessage()))
                    .replaceFirst(
                            row -> "line " + items.rows().line(Integer.parseInt(row.group(1))) + ": the quantity"));
        }
    }
}
