package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.Header;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Numbers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which column of a table has which role. */
final class Columns {
    static final int NONE = -1;

    private final Sheet sheet;
    private final List<String> names;
    private final BitSet ignored = new BitSet();
    private final List<Integer> limits;

    /** A role that the user has turned off has {@link #NONE}, and one that no column has is missing. */
    private final Map<Role, Integer> places = new EnumMap<>(Role.class);

    /** Takes the rows from which to tell a column of text. */
    Columns(Sheet sheet, List<Cells> rows, FileOptions options) {
        this.sheet = sheet;
        names = sheet.names();
        for (String given : options.ignored) {
            List<Integer> columns = called(given, names);
            if (columns.isEmpty()) {
                throw new IllegalArgumentException(
                        missing(InputText.quote(given), sheet.header().names(), "--ignore"));
            }
            columns.forEach(ignored::set);
        }
        limits = options.rules.limits().stream()
                .map(limit -> limited(limit.column()))
                .toList();
        for (Role role : Role.values()) {
            String given = options.columnOf(role);
            if (given != null) {
                places.put(role, named(given, role));
            }
        }
        for (Role role : Role.OF_NUMBERS) {
            List<Integer> columns = usualColumns(role);
            if (!columns.isEmpty() && !places.containsKey(role)) {
                places.put(role, theOne(columns, role));
            }
        }
        List<Integer> costs = unused().filter(column -> Role.isACost(names.get(column)))
                .boxed()
                .toList();
        if (options.rules.hasCosts() && !costs.isEmpty() && !places.containsKey(Role.VALUE)) {
            places.put(Role.VALUE, theOne(costs, Role.VALUE));
        }
        if (!places.containsKey(Role.WEIGHT) && names.size() > 1) {
            throw noPosition(Role.WEIGHT);
        }
        places.putIfAbsent(Role.WEIGHT, 0);
        if (!places.containsKey(Role.NAME)) {
            Stream.concat(usualColumns(Role.NAME).stream(), unused().boxed())
                    .filter(column -> holdsNames(rows, column))
                    .findFirst()
                    .ifPresent(column -> places.put(Role.NAME, column));
        }
        sheet.header().requireNoneHidden(used());
    }

    private List<Integer> usualColumns(Role role) {
        // The weights may be the values too.
        List<Integer> taken = new ArrayList<>(role == Role.WEIGHT ? List.of() : places.values());
        ignored.stream().forEach(taken::add);
        List<Integer> usual = role.usualColumns(names, taken);
        // A column with a limit may have a role too, but gives way to an equally likely one.
        List<Integer> others =
                usual.stream().filter(column -> !limits.contains(column)).toList();
        return others.isEmpty() ? usual : others;
    }

    private int limited(String given) {
        List<Integer> columns = called(given, names);
        if (columns.size() > 1) {
            throw new IllegalArgumentException(
                    "several columns could be that of --limit: " + listed(columns) + "; give its position");
        } else if (columns.isEmpty()) {
            throw new IllegalArgumentException(
                    sheet.hasHeader()
                            ? missing(InputText.quote(given), sheet.header().names(), "--limit")
                            : "give the position of the column, from 1 to " + names.size() + ", with --limit");
        }
        return columns.get(0);
    }

    private boolean holdsNames(List<Cells> rows, int column) {
        ColumnCells cells = new ColumnCells(rows, column);
        String words = Header.words(names.get(column));
        boolean mayHoldUnits = !usualColumns(Role.NAME).contains(column);
        return words.equals("name") || (cells.areText() && !(mayHoldUnits && Units.areIn(words, cells)));
    }

    private int named(String given, Role role) {
        List<Integer> columns = called(given, names);
        if (!columns.isEmpty()) {
            return theOne(columns, role);
        } else if (role != Role.WEIGHT && given.equalsIgnoreCase(role == Role.VALUE ? "weight" : "none")) {
            return NONE;
        } else if (role == Role.QUANTITY && QuantityColumn.isUnlimited(given)) {
            return NONE;
        }
        throw sheet.hasHeader()
                ? new IllegalArgumentException(
                        missing(InputText.quote(given), sheet.header().names(), role.flag()))
                : noPosition(role);
    }

    static boolean has(Role role, List<String> names, FileOptions options) {
        return !candidates(role, names, options).isEmpty();
    }

    /** Returns whether each column but the first could have a role. */
    static boolean areAllKnown(List<String> names, FileOptions options) {
        return Stream.concat(
                        Stream.of(Role.values()).map(role -> candidates(role, names, options)),
                        options.rules.limits().stream().map(limit -> called(limit.column(), names)))
                .flatMap(List::stream)
                .toList()
                .containsAll(IntStream.range(1, names.size()).boxed().toList());
    }

    private static List<Integer> candidates(Role role, List<String> names, FileOptions options) {
        String given = options.columnOf(role);
        return given == null ? role.usualColumns(names, List.of()) : called(given, names);
    }

    static String whyNoWeights(Cells names, FileOptions options) {
        if (names.size() == 1 && has(Role.WEIGHT, List.of(names.get(0).split(" +", -1)), options)) {
            return Header.SPACES_RULE + Header.SAVE_AS_CSV;
        }
        String sought = options.weight == null ? "of weights" : InputText.quote(options.weight);
        return slip(Role.WEIGHT, names.stream()).orElse(missing(sought, names, Role.WEIGHT.flag()));
    }

    /** Takes a name or a position. A name that is there just so is preferred to one that has a unit added. */
    static List<Integer> called(String given, List<String> names) {
        long position = Numbers.plain(given);
        List<Integer> exact = IntStream.range(0, names.size())
                .filter(column -> column + 1 == position || isWord(names.get(column), InputText.tidy(given)))
                .boxed()
                .toList();
        return !exact.isEmpty()
                ? exact
                : IntStream.range(0, names.size())
                        .filter(column -> isWord(given, Header.words(names.get(column))))
                        .boxed()
                        .toList();
    }

    private static boolean isWord(String text, String word) {
        return !word.isEmpty() && InputText.tidy(text).equalsIgnoreCase(word);
    }

    private int theOne(List<Integer> columns, Role role) {
        if (columns.size() > 1) {
            throw new IllegalArgumentException("several columns could be the " + role + ": " + listed(columns)
                    + "; name one with " + role.flag() + ", or rename the others");
        }
        return columns.get(0);
    }

    private static String missing(String column, Cells names, String flag) {
        return "there is no column " + column + ", only " + InputText.quote(names.filled()) + "; name one with " + flag;
    }

    private IllegalArgumentException noPosition(Role role) {
        return new IllegalArgumentException(
                "give the position of the " + role + ", from 1 to " + names.size() + ", with " + role.flag());
    }

    /** Returns the error for the first of some names that is close to a role's. */
    static Optional<String> slip(Role role, Stream<String> unknown) {
        return unknown.filter(name -> Header.isCloseTo(name, role.toString()))
                .findFirst()
                .map(name -> InputText.quote(name) + " is unknown, but close to '" + role
                        + "'; say which column is the " + role + " with " + role.flag() + ", or rename it");
    }

    /** Names columns for a message. Those without a name go by their position. */
    String listed(List<Integer> columns) {
        return String.join(
                ", ",
                columns.stream()
                        .limit(30)
                        .map(column -> names.get(column).isEmpty() || InputText.isUndecoded(names.get(column))
                                ? "column " + (column + 1)
                                : InputText.quote(names.get(column)))
                        .toList());
    }

    List<String> names() {
        return names;
    }

    /** Returns the column of each {@code --limit}. */
    List<Integer> limits() {
        return limits;
    }

    /** Returns whether a column has the role, or the user has said that none has. */
    boolean isSettled(Role role) {
        return places.containsKey(role);
    }

    /** Returns a role's column, or {@link #NONE}. Where there are no values, the weights are. */
    int of(Role role) {
        int column = places.getOrDefault(role, NONE);
        return column == NONE && role == Role.VALUE ? of(Role.WEIGHT) : column;
    }

    /** Returns what an error calls a role's column. */
    String label(Role role) {
        return of(role) == NONE || names.get(of(role)).isEmpty() ? "the " + role : names.get(of(role));
    }

    BitSet used() {
        BitSet used = new BitSet();
        places.values().stream().filter(column -> column != NONE).forEach(used::set);
        limits.forEach(used::set);
        return used;
    }

    /** Returns the columns that have no role, though the user has not said so. */
    IntStream unused() {
        BitSet used = used();
        return IntStream.range(0, names.size()).filter(column -> !used.get(column) && !ignored.get(column));
    }

    /** A drawn table begins and ends with a column that is no more than its border. */
    boolean isBlank(List<Cells> rows, int column) {
        return names.get(column).isEmpty() && new ColumnCells(rows, column).areEmpty();
    }

    /** Returns the first column that is more than a border. */
    int first(List<Cells> rows) {
        return IntStream.range(0, names.size())
                .filter(column -> !isBlank(rows, column))
                .findFirst()
                .orElse(0);
    }
}
