package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.Numbers;
import dev.archery.testkit.PisingerFormat;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Files of bare numbers, as judges and papers have them: a count, a capacity, and two numbers for each item. Pisinger
 * puts the value first and most judges the weight, so only his own marks spare the user from saying which.
 */
final class CountedItems {
    private CountedItems() {}

    /** A quantity may be a word for "unlimited". */
    static boolean isAllNumbers(Cells line) {
        Cells filled = line.filled();
        return IntStream.range(0, filled.size())
                .allMatch(column ->
                        filled.isNumber(column) || (column > 0 && QuantityColumn.isUnlimited(filled, column)));
    }

    static boolean couldBeginWith(Cells line) {
        return line.filled().size() == 1
                ? Amount.isIn(line.filled(), 0)
                : line.filled().size() == 2 && isAllNumbers(line);
    }

    /** His original files have the instance's name, the lines "n 50", "c 995", "z 8373" and "time 0.00", and the items. */
    static boolean isPisingersCount(Cells line) {
        return line.filled().size() == 1 && line.get(0).matches("n \\d+");
    }

    static Items read(Sheet sheet, FileOptions options) {
        List<Cells> lines = sheet.rows().stream().map(Cells::filled).toList();
        if (isPisingersCount(lines.get(0))) {
            return pisingersOriginal(lines, options);
        }
        if (options.layout == null && lines.stream().allMatch(line -> line.size() == 1)) {
            return bareWeights(Sheet.withoutAHeader(lines, sheet.skipped(), sheet.blank()), options);
        }
        PisingerFormat<Cells> file = PisingerFormat.of(lines).orElseThrow(() -> notCounted(lines));
        if (options.layout != null) {
            int weight = options.layout == FileOptions.Layout.WEIGHT_VALUE ? 0 : 1;
            return items(
                    file.items(), weight, 1 - weight, quantityColumn(file.items(), options), file.capacity(), options);
        }
        requireCells(file.items(), 2, "a weight and a value; " + ItemFile.WITHOUT_A_HEADER);
        if (file.choice().isPresent() && !options.describeATable() && !options.namesQuantities()) {
            Items pisingers = items(file.items(), 1, 0, Columns.NONE, file.capacity(), options);
            if (fits(file.choice().get(), pisingers)) {
                return pisingers;
            }
        }
        throw new IllegalArgumentException("the file seems to open with a count and a capacity; give --layout"
                + " weight-value or --layout value-weight for the order of each item's numbers; or, if the first line is an item too, "
                + ItemFile.WITHOUT_A_HEADER);
    }

    /** A third number could also be an index or a second weight, so it is a quantity only if the user or a cell says so. */
    private static int quantityColumn(List<Cells> rows, FileOptions options) {
        boolean isNamed = "3".equals(options.quantity);
        if (options.namesQuantities() && !isNamed && !"none".equalsIgnoreCase(options.quantity)) {
            throw new IllegalArgumentException(
                    "with --layout, --quantity is 3 for each item's third number, or unlimited");
        } else if (isNamed
                || (options.quantity == null && rows.stream().anyMatch(row -> QuantityColumn.isUnlimited(row, 2)))) {
            requireCells(rows, 3, "a weight, a value and a quantity");
            return 2;
        }
        requireCells(
                rows,
                2,
                "a weight and a value; give --quantity 3 if a third number is the quantity, or else "
                        + ItemFile.WITHOUT_A_HEADER);
        return Columns.NONE;
    }

    private static IllegalArgumentException notCounted(List<Cells> lines) {
        int opening = lines.get(0).size() == 1 ? Math.min(2, lines.size()) : 1;
        Cells last = lines.get(opening - 1);
        boolean isSwapped =
                last.size() == 3 - opening && Numbers.plain(last.get(last.size() - 1)) == lines.size() - opening;
        return new IllegalArgumentException("line " + lines.get(0).line()
                + (isSwapped
                        ? " seems to have the capacity before the count; swap the two, or, if it is an item, "
                        : " is no header, and does not count the lines under it; correct the count, or ")
                + ItemFile.WITHOUT_A_HEADER);
    }

    private static Items bareWeights(Sheet sheet, FileOptions options) {
        List<Cells> lines = sheet.rows();
        long first = Numbers.plain(lines.get(0).get(0));
        if (options.describeATable()
                || options.namesQuantities()
                || (first > 0 && (first == lines.size() - 1 || first == lines.size() - 2))) {
            throw new IllegalArgumentException(
                    "line " + lines.get(0).line() + " could be a weight, a header or a count;"
                            + " give --no-header if it is a weight, or else --no-header --skip "
                            + lines.get(0).line());
        }
        return ItemTable.read(sheet, options);
    }

    private static Items pisingersOriginal(List<Cells> lines, FileOptions options) {
        long count = Numbers.whole(lines.get(0).get(0).substring(2), "the count of items");
        List<Cells> rows = lines.stream()
                .dropWhile(line -> line.get(0).matches("(n|c|z|time) .*"))
                .toList();
        if (lines.size() < 2 || !lines.get(1).get(0).startsWith("c ") || rows.size() != count) {
            throw new IllegalArgumentException(
                    "in Pisinger's layout, line " + lines.get(0).line() + " promises a capacity and " + count
                            + " items, but " + rows.size() + " lines follow; if there are several problems, keep one");
        }
        requireCells(rows, 4, "a number, a value, a weight and a 0 or 1");
        return items(rows, 2, 1, Columns.NONE, lines.get(1).get(0).substring(2), options);
    }

    private static void requireCells(List<Cells> rows, int cells, String expected) {
        for (Cells row : rows) {
            if (row.size() != cells) {
                throw new IllegalArgumentException("line " + row.line() + " is not " + expected);
            }
        }
    }

    private static boolean fits(Cells solution, Items items) {
        long weight = IntStream.range(0, solution.size())
                .mapToLong(item -> solution.whole(item) * items.weights().units(item))
                .sum();
        return BigDecimal.valueOf(weight, items.weights().decimals()).compareTo(items.capacity()) <= 0;
    }

    private static Items items(
            List<Cells> rows, int weight, int value, int quantity, String capacity, FileOptions options) {
        Amounts weights = new Amounts(rows, weight, options.kindOfWeights(), "the weight", options.decimal);
        long[] quantities = QuantityColumn.read(rows, quantity, "the quantity", options);
        return new Items(
                new Rows(rows, row -> null, quantities),
                weights,
                new Amounts(rows, value, options.kindOfValues(), "the value", options.decimal),
                List.of(),
                weights.capacity(capacity, "the file's capacity"),
                "weight: column " + (weight + 1) + ", value: column " + (value + 1)
                        + (quantity == Columns.NONE ? "" : ", quantity: column " + (quantity + 1)));
    }
}
