package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.DecimalMark;
import dev.archery.cli.input.Numbers;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Compares a row's numbers with those of its neighbours. It tries both decimal marks and refuses no cell, since a row of
 * totals need not be written as the items are.
 */
final class Sums {
    /** Rounding accounts for no more than this share of a total. */
    private static final BigDecimal MAX_ROUNDING = new BigDecimal("0.02");

    /**
     * A row's number in one column, which is null if the cell has none, and the sum of some neighbours there.
     *
     * @param ofCopies the sum with each neighbour counted as often as its quantity says
     */
    record Column(@Nullable BigDecimal own, BigDecimal sum, BigDecimal ofCopies) {
        Column plus(BigDecimal amount, BigDecimal copies) {
            return new Column(own, sum.add(amount), ofCopies.add(amount.multiply(copies)));
        }

        boolean isOwn(BigDecimal amount) {
            return own != null && own.compareTo(amount) == 0;
        }

        boolean isSum() {
            return own != null && (own.compareTo(sum) == 0 || own.compareTo(ofCopies) == 0);
        }

        /** Each of the terms, and the total itself, may be off by half of its last place. */
        boolean isRoundedSum(int terms) {
            if (own == null) {
                return false;
            }
            BigDecimal error = sum.ulp()
                    .multiply(BigDecimal.valueOf(terms))
                    .add(own.ulp())
                    .divide(BigDecimal.valueOf(2))
                    .min(own.abs().multiply(MAX_ROUNDING));
            return isWithin(error, own, sum) || isWithin(error, own, ofCopies);
        }

        boolean isAboutTheSum() {
            BigDecimal share = new BigDecimal("0.25");
            return own != null
                    && (isWithin(sum.multiply(share), own, sum) || isWithin(ofCopies.multiply(share), own, ofCopies));
        }

        boolean isMean(int terms) {
            BigDecimal count = BigDecimal.valueOf(terms);
            return own != null && isWithin(own.ulp().multiply(count), own.multiply(count), sum);
        }

        /** Unless a weight is negative, a longer run cannot match either. */
        boolean isExceeded() {
            return own != null && sum.min(ofCopies).compareTo(own.add(own.multiply(MAX_ROUNDING))) > 0;
        }

        private static boolean isWithin(BigDecimal error, BigDecimal one, BigDecimal other) {
            return one.subtract(other).abs().compareTo(error) <= 0;
        }
    }

    /**
     * The items from a row's neighbour up or down to another.
     *
     * @param end the index of that other row
     * @param cancelsOut whether weights may be negative and one item has the row's own, so that a sum only shows that the rest cancel
     */
    record Run(int end, int items, boolean cancelsOut, Column weight, Column value) {
        /** A total may leave one of its cells blank. */
        boolean isSum() {
            return (weight.isSum() || value.isSum())
                    && (weight.isSum() || weight.own == null)
                    && (value.isSum() || value.own == null);
        }

        boolean isRoundedSum() {
            return weight.isRoundedSum(items) && value.isRoundedSum(items);
        }
    }

    private final List<Cells> rows;
    private final Columns columns;
    private final BitSet passedOver;
    private final boolean hasNegativeWeights;

    /** The rows in the set, which may grow, are no one's neighbours. */
    Sums(List<Cells> rows, Columns columns, BitSet passedOver, boolean mayBeNegative) {
        this.rows = rows;
        this.columns = columns;
        this.passedOver = passedOver;
        hasNegativeWeights = mayBeNegative
                && new ColumnCells(rows, columns.of(Role.WEIGHT))
                        .texts()
                        .anyMatch(cell -> Amount.of(cell).number().startsWith("-"));
    }

    /** Returns a run that passes a test. Without negative weights, it stops at one that outweighs the row. */
    Optional<Run> find(int row, Predicate<Run> test) {
        return find(row, test, run -> !hasNegativeWeights && run.weight.isExceeded());
    }

    /** Returns whether a row is the mean of all others, or weighs about their sum, as a total with tax does. */
    boolean couldSumUpAll(int row) {
        int others = rows.size() - passedOver.cardinality() - 1;
        Predicate<Run> matches =
                run -> run.weight.isAboutTheSum() || (run.weight.isMean(others) && run.value.isMean(others));
        return others > 1
                && find(row, run -> run.items == others && matches.test(run), run -> false)
                        .isPresent();
    }

    private Optional<Run> find(int row, Predicate<Run> test, Predicate<Run> isTooLong) {
        for (DecimalMark mark : DecimalMark.values()) {
            Run empty = new Run(row, 0, false, start(row, Role.WEIGHT, mark), start(row, Role.VALUE, mark));
            for (int direction = -1; direction <= 1; direction += 2) {
                Run run = extend(empty, direction, mark);
                for (; run != null && !isTooLong.test(run); run = extend(run, direction, mark)) {
                    if (test.test(run)) {
                        return Optional.of(run);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Column start(int row, Role role, DecimalMark mark) {
        return new Column(amount(row, role, mark), BigDecimal.ZERO, BigDecimal.ZERO);
    }

    /** Returns null at an end of the table, or at a row that cannot be read. */
    private @Nullable Run extend(Run run, int direction, DecimalMark mark) {
        int next = direction < 0 ? passedOver.previousClearBit(run.end - 1) : passedOver.nextClearBit(run.end + 1);
        if (next < 0 || next >= rows.size()) {
            return null;
        }
        BigDecimal weight = amount(next, Role.WEIGHT, mark);
        BigDecimal value = amount(next, Role.VALUE, mark);
        int quantity = columns.of(Role.QUANTITY);
        BigDecimal copies = quantity == Columns.NONE || QuantityColumn.isUnlimited(rows.get(next), quantity)
                ? BigDecimal.ONE
                : amount(next, Role.QUANTITY, mark);
        return weight == null || value == null || copies == null
                ? null
                : new Run(
                        next,
                        run.items + 1,
                        run.cancelsOut || (hasNegativeWeights && run.weight.isOwn(weight)),
                        run.weight.plus(weight, copies),
                        run.value.plus(value, copies));
    }

    private @Nullable BigDecimal amount(int index, Role role, DecimalMark mark) {
        Cells row = rows.get(index);
        int column = columns.of(role);
        try {
            return row.isPlain(column)
                    ? BigDecimal.valueOf(row.whole(column))
                    : Numbers.decimal(Amount.of(row.get(column)).number(), mark, role::toString);
        } catch (IllegalArgumentException e) {
            // If the row is an item, reading its column reports this.
            return null;
        }
    }
}
