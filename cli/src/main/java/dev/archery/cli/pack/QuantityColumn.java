package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.InputText;
import dev.archery.knapsack.Packer;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Reads quantities, which are whole amounts or a word for "unlimited". */
final class QuantityColumn {
    private static final Pattern UNLIMITED = Pattern.compile("(?i)inf(inity|inite)?|unlimited|∞|무제한");

    private QuantityColumn() {}

    static boolean isUnlimited(String text) {
        return UNLIMITED.matcher(InputText.tidy(text)).matches();
    }

    static boolean isUnlimited(Cells row, int column) {
        return !row.isSimple(column) && isUnlimited(row.get(column));
    }

    /** Without a column, there is one of each item, unless the options say that all are unlimited. */
    static long[] read(List<Cells> rows, int column, String label, FileOptions options) {
        long[] quantities = new long[rows.size()];
        if (column == Columns.NONE) {
            Arrays.fill(quantities, options.hasUnlimitedCopies() ? Packer.UNLIMITED : 1);
            return quantities;
        }
        List<Cells> finite =
                rows.stream().filter(row -> !isUnlimited(row, column)).toList();
        Amounts amounts = new Amounts(finite, column, Amounts.Kind.WHOLE, label, options.decimal);
        for (int item = 0, next = 0; item < quantities.length; item++) {
            quantities[item] = isUnlimited(rows.get(item), column) ? Packer.UNLIMITED : amounts.units(next++);
        }
        return quantities;
    }
}
