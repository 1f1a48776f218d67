package dev.archery.cli.pack;

import dev.archery.cli.input.Cells;
import dev.archery.cli.input.Header;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Numbers;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which column of a table has which role. A default stands in for a role only where no column could be meant for it. */
final class Columns {
    static final int NONE = -1;

    private static final Pattern ID =
            Pattern.compile("(.* )?(id|index|idx|sku|code)|item(id)?|product|object|.+ no|.*(번호|코드)|순번|연번");

    /** These could be quantities too, but not as the first column. */
    private static final Pattern ID_IF_FIRST = Pattern.compile("|unnamed 0|no|nr|i|item number");

    private final Header header;
    private final FileOptions options;

    /** Without a header, each column's name is empty. */
    private final List<String> names;

    private final Map<Role, Integer> places = new EnumMap<>(Role.class);

    Columns(Header header, List<Cells> rows, FileOptions options) {
        this.header = header;
        this.options = options;
        names = options.noHeader ? header.names().stream().map(cell -> "").toList() : header.names();
        for (Role role : Role.values()) {
            String given = options.columnOf(role);
            if (given != null) {
                places.put(role, named(given, role));
            }
        }
        for (Role role : Role.values()) {
            // The weights may be the values too.
            List<Integer> columns = role.usualColumns(names, role == Role.WEIGHT ? List.of() : places.values());
            if (role == Role.NAME) {
                // The first column will do for names, whatever it is called. Without a header, any will.
                Stream.concat(
                                columns.stream(),
                                IntStream.range(0, options.noHeader ? names.size() : 1)
                                        .boxed())
                        .filter(column -> !used().get(column) && holdsText(rows, column))
                        .findFirst()
                        .ifPresent(column -> places.putIfAbsent(role, column));
            } else if (!columns.isEmpty() && !places.containsKey(role)) {
                places.put(role, theOne(columns, role));
            }
        }
        if (!places.containsKey(Role.WEIGHT) && header.width() > 1) {
            throw noPosition(Role.WEIGHT);
        }
        places.putIfAbsent(Role.WEIGHT, 0);
        header.requireNoneHidden(used());
    }

    private int named(String given, Role role) {
        List<Integer> columns = called(given, names);
        if (!columns.isEmpty()) {
            return theOne(columns, role);
        } else if (role != Role.WEIGHT && given.equalsIgnoreCase(role == Role.VALUE ? "weight" : "none")) {
            return NONE;
        }
        throw options.noHeader
                ? noPosition(role)
                : new IllegalArgumentException(missing(InputText.quote(given), header.names(), role));
    }

    static boolean has(Role role, List<String> names, FileOptions options) {
        return !candidates(role, names, options).isEmpty();
    }

    /** Returns whether each column but the first could have a role. */
    static boolean areAllKnown(List<String> names, FileOptions options) {
        return Stream.of(Role.values())
                .flatMap(role -> candidates(role, names, options).stream())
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
        return slip(Role.WEIGHT, names.stream())
                .orElse(missing(
                        options.weight == null ? "of weights" : InputText.quote(options.weight), names, Role.WEIGHT));
    }

    /** Takes a name or a position. A name that is there just so is preferred to one that has a unit added. */
    private static List<Integer> called(String given, List<String> names) {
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

    private static String missing(String column, Cells names, Role role) {
        return "there is no column " + column + ", only " + InputText.quote(names.filled()) + "; name one with "
                + role.flag();
    }

    private IllegalArgumentException noPosition(Role role) {
        return new IllegalArgumentException(
                "give the position of the " + role + ", from 1 to " + header.width() + ", with " + role.flag());
    }

    void requireNoDoubt(List<Cells> rows) {
        List<Role> open = List.of(Role.VALUE, Role.QUANTITY).stream()
                .filter(role -> !places.containsKey(role))
                .toList();
        for (Role role : List.of(Role.WEIGHT, Role.VALUE, Role.QUANTITY)) {
            // Neither a default nor a name such as "cost" may outrank a column that was probably meant.
            boolean isSettled = options.columnOf(role) != null
                    || (!open.contains(role) && Header.isCloseTo(names.get(of(role)), role.toString()));
            slip(role, isSettled ? Stream.of() : unused().mapToObj(names::get)).ifPresent(cause -> {
                throw new IllegalArgumentException(cause);
            });
        }
        List<Integer> unused = open.isEmpty()
                ? List.of()
                : unused().filter(column -> !isAnId(column) && holdsNumbers(rows, column))
                        .boxed()
                        .toList();
        if (!unused.isEmpty()) {
            String fill = called("weight", names).stream().allMatch(column -> column == of(Role.WEIGHT))
                    ? "weight"
                    : String.valueOf(of(Role.WEIGHT) + 1);
            throw new IllegalArgumentException("the weight is " + listed(List.of(of(Role.WEIGHT)))
                    + ", and the numbers in " + listed(unused) + " are not used; give "
                    + String.join(
                            ", and ",
                            open.stream()
                                    .map(role -> role == Role.VALUE
                                            ? "--value COLUMN, or --value " + fill + " to fill the capacity"
                                            : "--quantity COLUMN, or --quantity none for one of each")
                                    .toList()));
        }
    }

    private static Optional<String> slip(Role role, Stream<String> unknown) {
        return unknown.filter(name -> Header.isCloseTo(name, role.toString()))
                .findFirst()
                .map(name -> InputText.quote(name) + " is unknown, but close to '" + role
                        + "'; say which column is the " + role + " with " + role.flag() + ", or rename it");
    }

    private IntStream unused() {
        BitSet used = used();
        return IntStream.range(0, names.size()).filter(column -> !used.get(column));
    }

    private boolean isAnId(int column) {
        String words = Header.words(names.get(column));
        return !options.noHeader
                && (ID.matcher(words).matches()
                        || (column == 0 && ID_IF_FIRST.matcher(words).matches()));
    }

    /** A few words such as "n/a" among them do not make it a column of text. */
    private static boolean holdsNumbers(List<Cells> rows, int column) {
        long numbers = rows.stream().filter(row -> Amount.isIn(row, column)).count();
        return numbers > 0
                && 2 * numbers
                        >= rows.stream()
                                .filter(row -> !row.get(column).isEmpty())
                                .count();
    }

    private boolean holdsText(List<Cells> rows, int column) {
        return Header.words(names.get(column)).equals("name")
                || (!holdsNumbers(rows, column)
                        && rows.stream().anyMatch(row -> !row.get(column).isEmpty()));
    }

    private String listed(List<Integer> columns) {
        return columns.stream().anyMatch(column -> names.get(column).isEmpty())
                ? "column "
                        + String.join(
                                " and ",
                                columns.stream()
                                        .map(column -> "" + (column + 1))
                                        .toList())
                : InputText.quote(columns.stream().map(names::get).toList());
    }

    /** Returns a role's column, or {@link #NONE}. Where there are no values, the weights are. */
    int of(Role role) {
        int column = places.getOrDefault(role, NONE);
        return column == NONE && role == Role.VALUE ? of(Role.WEIGHT) : column;
    }

    /** Returns what an error calls a role's column. */
    String label(Role role) {
        return names.get(of(role)).isEmpty() ? "the " + role : names.get(of(role));
    }

    BitSet used() {
        BitSet used = new BitSet();
        places.values().stream().filter(column -> column != NONE).forEach(used::set);
        return used;
    }
}
