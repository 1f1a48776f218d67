package dev.archery.cli.pack;

import dev.archery.cli.input.Numbers;
import dev.archery.cli.input.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A column of decimals. They are solved as whole numbers of their smallest decimal place, so nothing is rounded. */
final class Amounts {
    private static final BigDecimal LARGEST = BigDecimal.TEN.pow(12);
    private static final int MOST_DECIMALS = 12;
    private static final Pattern THOUSANDS_BY_A_POINT = Pattern.compile("[1-9]\\d{0,2}\\.\\d{3}");

    private final String name;
    private long[] units = new long[16];
    private int count;
    private int decimals;
    private int decimalsShown;
    private BigDecimal largest = BigDecimal.ZERO;
    private boolean hasDecimalCommas;
    private @Nullable String withThreeDecimals;

    /** A table with semicolons is likely to come from where 1.250 means 1250. */
    Amounts(String name, boolean hasDecimalCommas) {
        this.name = name;
        this.hasDecimalCommas = hasDecimalCommas;
    }

    void add(String cell) {
        BigDecimal amount = Numbers.decimal(cell, name);
        if (amount.scale() != 0) {
            requireOneMeaning(Text.tidy(cell));
        }
        int needed = Math.max(decimals, amount.stripTrailingZeros().scale());
        largest = largest.max(amount);
        if (needed > MOST_DECIMALS) {
            throw new IllegalArgumentException(
                    name + " has more than 12 decimal places: " + Text.quote(cell) + "; round it");
        }
        if (largest.movePointRight(needed).compareTo(LARGEST) > 0) {
            throw new IllegalArgumentException(name + " " + Text.quote(cell) + " is beyond the limit: "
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

    private void requireOneMeaning(String text) {
        hasDecimalCommas |= text.contains(",");
        withThreeDecimals = THOUSANDS_BY_A_POINT.matcher(text).matches() ? text : withThreeDecimals;
        if (hasDecimalCommas && withThreeDecimals != null) {
            throw new IllegalArgumentException(
                    "beside semicolons or decimal commas, the point in " + name + " " + Text.quote(withThreeDecimals)
                            + " could separate thousands; write it without the point, or with another number of decimals");
        }
    }

    int decimals() {
        return decimals;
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
