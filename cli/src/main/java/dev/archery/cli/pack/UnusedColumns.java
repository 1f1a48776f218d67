package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.Header;
import dev.archery.cli.input.InputText;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Refuses a table in which a column without a role could change the answer. */
record UnusedColumns(Columns columns, List<Cells> rows, FileOptions options) {
    private static final Pattern ID =
            Pattern.compile("(.* )?(id|sku|code)|index|idx|item(id)?|product|object|.+ no|.*(번호|코드)|순번|연번");

    /** These could be quantities or values too, but not as the first column, or if they number the rows. */
    private static final Pattern ID_IF_FIRST = Pattern.compile("|unnamed 0|no|nr|i|item number");

    void requireNoDoubt() {
        requireNoSlip();
        requireNoNumbers();
        requireOneUnit();
    }

    /** Neither a default nor a name such as "cost" may outrank a column that was probably meant. */
    private void requireNoSlip() {
        List<String> names = columns.names();
        for (Role role : Role.OF_NUMBERS) {
            boolean isSure = options.columnOf(role) != null
                    || (columns.isSettled(role) && Header.isCloseTo(names.get(columns.of(role)), role.toString()));
            Columns.slip(role, isSure ? Stream.of() : columns.unused().mapToObj(names::get))
                    .ifPresent(cause -> {
                        throw new IllegalArgumentException(cause);
                    });
        }
    }

    /** A default stands in for a role only where no column could be meant for it. */
    private void requireNoNumbers() {
        List<String> advice = Stream.of(Role.VALUE, Role.QUANTITY)
                .filter(role -> !columns.isSettled(role))
                .map(this::advice)
                .toList();
        List<Integer> unused = columns.unused()
                .filter(column -> !advice.isEmpty() && new ColumnCells(rows, column).areNumbers() && !isAnId(column))
                .boxed()
                .toList();
        if (!unused.isEmpty()) {
            throw new IllegalArgumentException("the weight is " + columns.listed(List.of(columns.of(Role.WEIGHT)))
                    + ", and the numbers in " + columns.listed(unused) + " are not used; give "
                    + String.join(", and ", advice)
                    + "; or give --limit COLUMN=AMOUNT if they have a capacity of their own");
        }
    }

    private String advice(Role role) {
        int weight = columns.of(Role.WEIGHT);
        boolean isTheWordFree =
                Columns.called("weight", columns.names()).stream().allMatch(column -> column == weight);
        return role == Role.QUANTITY
                ? "--quantity COLUMN, or --quantity none for one of each"
                : "--value COLUMN, or --value " + (isTheWordFree ? "weight" : String.valueOf(weight + 1)) + " to "
                        + options.rules.aimWithoutValues();
    }

    private boolean isAnId(int column) {
        String words = Header.words(columns.names().get(column));
        ColumnCells cells = new ColumnCells(rows, column);
        if (column != columns.first(rows)) {
            return ID.matcher(words).matches()
                    ? cells.areDigits() && cells.areDistinct()
                    : !words.isEmpty() && ID_IF_FIRST.matcher(words).matches() && cells.numberTheRows(2);
        }
        boolean isNamedSo = !options.noHeader
                && (ID.matcher(words).matches() || ID_IF_FIRST.matcher(words).matches());
        return cells.numberTheRows(isNamedSo ? 1 : Math.max(2, rows.size() - 1)) || (isNamedSo && cells.areDistinct());
    }

    private void requireOneUnit() {
        for (int column : columns.unused().toArray()) {
            ColumnCells cells = new ColumnCells(rows, column);
            Set<String> seen = new HashSet<>();
            List<String> units = cells.texts()
                    .filter(unit -> seen.add(Amount.singular(unit.toLowerCase(Locale.ROOT))))
                    .limit(2)
                    .toList();
            // Beside quantities, words such as "box" and "each" say what is counted.
            if (units.size() > 1
                    && Units.areIn(columns.names().get(column), cells)
                    && (columns.of(Role.QUANTITY) == Columns.NONE
                            || cells.texts().anyMatch(Units::isOfMeasure))) {
                throw new IllegalArgumentException(columns.listed(List.of(column)) + " has differing units: "
                        + InputText.quote(units) + "; convert all to one unit, or give --ignore " + (column + 1)
                        + " if they are not those of the weights, the values or a limit");
            }
        }
    }
}
