package dev.archery.cli.pack;

import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Numbers;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;

/** A column of decimals. They are solved as whole numbers of their smallest decimal place, so nothing is rounded. */
final class Amounts {
    private static final BigDecimal LARGEST = BigDecimal.TEN.pow(12);
    private static final int MOST_DECIMALS = 12;

    private final String name;
    private final Points points;
    private long[] units = new long[16];
    private int count;
    private int decimals;
    private int decimalsShown;
    private BigDecimal largest = BigDecimal.ZERO;

    Amounts(String name, Points points) {
        this.name = name;
        this.points = points;
    }

    void add(String cell) {
        BigDecimal amount = Numbers.decimal(cell, name);
        if (amount.scale() != 0) {
            points.see(cell, name);
        }
        int needed = Math.max(decimals, amount.stripTrailingZeros().scale());
        largest = largest.max(amount);
        if (needed > MOST_DECIMALS) {
            throw new IllegalArgumentException(name + " has more than 12 decimal places: " + InputText.quote(cell)
                    + "; round it to the places that matter");
        }
        if (largest.movePointRight(needed).compareTo(LARGEST) > 0) {
            throw new IllegalArgumentException(name + " " + InputText.quote(cell) + " is beyond the limit: "
                    + (needed == 0 ? "" : "with " + needed + " decimal places in this column, ")
                    + "no number may exceed "
                    + LARGEST.movePointLeft(needed).stripTrailingZeros().toPlainString() + ", but one is "
                    + largest.toPlainString());
        }
        for (; decimals < needed; decimals++) {
            Arrays.setAll(units, item -> 10 * units[item]);
        }
        // 49.50 keeps its zero, but not so the many of 5.000000.
        decimalsShown = Math.max(decimalsShown, Math.min(amount.scale(), Math.max(2, decimals)));
        units = count < units.length ? units : Arrays.copyOf(units, 2 * count);
        units[count++] = amount.movePointRight(decimals).longValueExact();
    }

    int decimals() {
        return decimals;
    }

    double last() {
        return units[count - 1] / Math.pow(10, decimals);
    }

    long units(int item) {
        return units[item];
    }

    long[] units() {
        return Arrays.copyOf(units, count);
    }

    /** Writes a number of units as the column does. */
    String text(long sum) {
        return BigDecimal.valueOf(sum, decimals)
                .setScale(Math.max(decimals, decimalsShown), RoundingMode.UNNECESSARY)
                .toPlainString();
    }
}
