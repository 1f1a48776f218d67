package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.DecimalMark;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Numbers;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A column of decimals, all with one decimal mark and one unit. They are solved as whole numbers of their smallest
 * decimal place, so nothing is rounded.
 */
final class Amounts {
    /** Which numbers a column may have. */
    enum Kind {
        NOT_NEGATIVE,
        SIGNED,
        /** A negative one is read as 0, for values of items that are then never chosen. */
        GAINS,
        WHOLE
    }

    private static final BigDecimal LARGEST = BigDecimal.TEN.pow(12);
    private static final int MOST_DECIMALS = 12;

    /** A unit or a column's name with a currency that has at most two decimals, and a comma between thousands. */
    private static final Pattern COMMA_CURRENCY =
            Pattern.compile("(.*[(\\[])?(원|[₩\\\\£¥]|(US)?\\$|KRW|USD|GBP|JPY)[)\\]]?");

    private final String name;
    private final Kind kind;
    private final long[] units;
    private final String unit;
    private int decimals;
    private int decimalsShown;

    /** Null if the user has not given one, and the cells need none. */
    private @Nullable DecimalMark mark;

    private final boolean isMarkGiven;

    Amounts(List<Cells> rows, int column, Kind kind, String name, @Nullable DecimalMark given) {
        this.name = name;
        this.kind = kind;
        isMarkGiven = given != null;
        unit = rows.isEmpty() ? "" : Amount.of(rows.get(0).get(column)).unit();
        mark = given != null ? given : markOf(rows, column);
        // The smallest decimal place is known only at the end. Until then, each amount is in that of the rows up to it.
        units = new long[rows.size()];
        byte[] scales = new byte[units.length];
        for (int item = 0; item < units.length; item++) {
            units[item] = capped(read(rows.get(item), column).movePointRight(decimals));
            scales[item] = (byte) decimals;
        }
        for (int item = 0; item < units.length; item++) {
            units[item] = scales[item] == decimals
                    ? units[item]
                    : capped(BigDecimal.valueOf(units[item], scales[item] - decimals));
            requireWithinTheLimit(units[item], rows.get(item), column);
        }
    }

    private Amounts(long[] units) {
        this.units = units;
        name = "";
        kind = Kind.WHOLE;
        unit = "";
        isMarkGiven = false;
    }

    static Amounts ones(int items) {
        return new Amounts(LongStream.generate(() -> 1).limit(items).toArray());
    }

    /** The first cell that can be read with only one of the marks decides. A cell that disagrees is refused later. */
    private @Nullable DecimalMark markOf(List<Cells> rows, int column) {
        Cells doubtful = null;
        for (Cells row : rows) {
            if (!row.isPlain(column)) {
                Map<DecimalMark, BigDecimal> readings = readings(row.get(column), nameOn(row));
                if (readings.size() == 1) {
                    return readings.keySet().iterator().next();
                }
                doubtful = doubtful == null && differ(readings) ? row : doubtful;
            }
        }
        if (doubtful == null) {
            return null;
        } else if (doubtful.get(column).contains(",") && hasCommaCurrency()) {
            return DecimalMark.POINT;
        }
        throw doubt(doubtful.get(column), nameOn(doubtful));
    }

    private boolean hasCommaCurrency() {
        return COMMA_CURRENCY.matcher(unit).matches()
                || COMMA_CURRENCY.matcher(name).matches();
    }

    private Map<DecimalMark, BigDecimal> readings(String cell, Supplier<String> what) {
        Map<DecimalMark, BigDecimal> readings = new EnumMap<>(DecimalMark.class);
        for (DecimalMark candidate : DecimalMark.values()) {
            BigDecimal amount = Numbers.decimal(Amount.of(cell).number(), candidate, what);
            if (amount != null
                    && (kind != Kind.WHOLE || amount.stripTrailingZeros().scale() <= 0)) {
                readings.put(candidate, amount);
            }
        }
        return readings;
    }

    private static boolean differ(Map<DecimalMark, BigDecimal> readings) {
        return readings.values().stream().distinct().count() > 1;
    }

    private static IllegalArgumentException doubt(String cell, Supplier<String> what) {
        return error(
                what,
                "could have a fraction or a thousands separator",
                cell,
                "give --decimal point or --decimal comma");
    }

    private BigDecimal read(Cells row, int column) {
        if (row.isPlain(column) && unit.isEmpty()) {
            return row.simple(column);
        }
        boolean isSimple = row.isSimple(column) && unit.isEmpty() && mark == DecimalMark.POINT;
        BigDecimal amount = isSimple ? row.simple(column) : parse(row, column);
        if (amount.scale() > decimals) {
            decimals = Math.max(decimals, amount.stripTrailingZeros().scale());
        }
        if (decimals > 0 && kind == Kind.WHOLE) {
            throw error(nameOn(row), "is not a whole number", row.get(column), correctOrSkip(row));
        } else if (decimals > MOST_DECIMALS) {
            throw error(
                    nameOn(row),
                    "has more than 12 decimal places",
                    row.get(column),
                    "round it to the places that matter");
        }
        // 49.50 keeps its zero, but not so the many of 5.000000.
        decimalsShown = Math.max(decimalsShown, Math.min(amount.scale(), Math.max(2, decimals)));
        return amount;
    }

    private BigDecimal parse(Cells row, int column) {
        String cell = row.get(column);
        Amount written = Amount.of(cell);
        Supplier<String> what = nameOn(row);
        BigDecimal amount = Numbers.decimal(written.number(), mark == null ? DecimalMark.POINT : mark, what);
        if (cell.isEmpty()) {
            throw new IllegalArgumentException(
                    what.get() + " is missing; write it, or " + FileOptions.skipAdvice(row.line()));
        } else if (amount == null && !readings(cell, what).isEmpty()) {
            throw error(what, "does not have the column's decimal " + mark, cell, "write all numbers in one way");
        } else if (amount == null) {
            String otherwise = kind == Kind.WHOLE ? ", or --quantity none for one of each" : "";
            throw error(what, "is not a number", cell, correctOrSkip(row) + otherwise);
        } else if (!written.hasUnit(unit)) {
            String first = unit.isEmpty() ? "none" : InputText.quote(unit);
            throw error(
                    what, "has another unit than the first item, which has " + first, cell, "convert all to one unit");
        } else if (amount.signum() < 0 && kind == Kind.GAINS) {
            return BigDecimal.ZERO;
        } else if (amount.signum() < 0 && kind != Kind.SIGNED) {
            String rule = kind == Kind.WHOLE ? "" : "; only the weights of --exactly may be negative";
            throw error(what, "is negative", cell, correctOrSkip(row) + rule);
        }
        return amount;
    }

    /** Any whole number beyond the limit becomes the first that is. */
    private static long capped(BigDecimal whole) {
        return whole.abs().compareTo(LARGEST) > 0 ? LARGEST.longValue() + 1 : whole.longValueExact();
    }

    private void requireWithinTheLimit(long amount, Cells row, int column) {
        if (amount > LARGEST.longValue()) {
            String limit = LARGEST.movePointLeft(decimals).stripTrailingZeros().toPlainString();
            String places = decimals == 0 ? "" : ", which holds for a column with " + decimals + " decimal places";
            throw error(
                    nameOn(row),
                    "is beyond the limit of " + limit + places,
                    row.get(column),
                    "round the column, in a larger unit if need be");
        }
    }

    private static String correctOrSkip(Cells row) {
        return "correct it, or " + FileOptions.skipAdvice(row.line());
    }

    private Supplier<String> nameOn(Cells row) {
        return () -> "line " + row.line() + ": " + name;
    }

    private static IllegalArgumentException error(Supplier<String> what, String cause, String cell, String advice) {
        return new IllegalArgumentException(
                what.get() + " " + cause + ": " + InputText.quote(cell) + (advice.isEmpty() ? "" : "; " + advice));
    }

    /** Reads a capacity for this column. It may have either mark, whichever the file has. */
    BigDecimal capacity(String text, String what) {
        Map<DecimalMark, BigDecimal> readings = readings(text, () -> what);
        boolean agrees =
                text.contains(".") ? mark == DecimalMark.POINT : mark != DecimalMark.COMMA && hasCommaCurrency();
        if (differ(readings) && !isMarkGiven && !agrees) {
            throw doubt(text, () -> what);
        }
        BigDecimal capacity = differ(readings)
                ? readings.get(mark == null ? DecimalMark.POINT : mark)
                : readings.values().stream().findFirst().orElse(null);
        Amount given = Amount.of(text);
        if (capacity == null || (capacity.signum() < 0 && kind != Kind.SIGNED)) {
            throw error(() -> what, capacity == null ? "is not a number" : "is negative", text, "");
        } else if (!given.unit().isEmpty() && !given.hasUnit(unit)) {
            throw error(
                    () -> what,
                    "has a unit that the column's cells do not",
                    text,
                    "give just the number, in their unit");
        }
        return capacity;
    }

    int decimals() {
        return decimals;
    }

    boolean hasNegative() {
        return kind == Kind.SIGNED && Arrays.stream(units).anyMatch(number -> number < 0);
    }

    long units(int item) {
        return units[item];
    }

    /** Writes a number of units as the column does. */
    String text(long sum) {
        return BigDecimal.valueOf(sum, decimals)
                .setScale(Math.max(decimals, decimalsShown), RoundingMode.UNNECESSARY)
                .toPlainString();
    }
}
