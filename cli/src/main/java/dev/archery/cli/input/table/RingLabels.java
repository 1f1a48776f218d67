package dev.archery.cli.input.table;

import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The largest group of a header's names that differ only in a number, such as {@code 10점} or {@code hits_0}. */
final class RingLabels {
    private static final Pattern LABEL = Pattern.compile("([^\\d\\[]{0,40}\\[?)(\\d{1,18})(\\D{0,40})");
    private static final Pattern NAMES_AN_INDEX = Pattern.compile("info.*|(col|column|index|idx|unnamed)\\W*#");
    private static final Pattern NAMES_A_VALUE = Pattern.compile(".*(점|castle|point|pt|score|value|worth).*");

    private record Label(int column, long number) {}

    /** The names' common form, with {@code #} for the number. */
    private final String form;

    private final boolean areBare;
    private final List<Label> labels;
    private final Defaults board;

    /** The column of each ring if the numbers are the board's values, and if they are indices. Null if they cannot be. */
    final int @Nullable [] byValue;

    final int @Nullable [] byIndex;

    RingLabels(List<String> names, Defaults board) {
        this.board = board;
        Map<String, List<Label>> forms = new LinkedHashMap<>(Map.of("none", List.of()));
        for (int column = 0; column < names.size(); column++) {
            // A number in a header may be written in any way that it may in a row.
            double amount = Numbers.amount(names.get(column));
            boolean isWhole = Numbers.looksNumeric(names.get(column)) && amount >= 0 && amount % 1 == 0;
            Matcher label = LABEL.matcher(isWhole ? Long.toString((long) amount) : names.get(column));
            // On a board of one ring, [1] is a whole contest.
            if (label.matches() && (board.rings() > 1 || !Cells.isList(names.get(column)))) {
                // Without its plural s, "1 point" is of a kind with "2 points".
                String kind = (label.group(1) + "#" + label.group(3))
                        .toLowerCase(Locale.ROOT)
                        .replace(" ", "");
                forms.computeIfAbsent(
                                kind.endsWith("s") ? kind.substring(0, kind.length() - 1) : kind,
                                unused -> new ArrayList<>())
                        .add(new Label(column, Long.parseLong(label.group(2))));
            }
        }
        form = Collections.max(
                        forms.entrySet(),
                        Comparator.comparingInt(group -> group.getValue().size()))
                .getKey();
        areBare = form.chars().noneMatch(Character::isLetter);
        labels = forms.getOrDefault(form, List.of());
        // Among equal values the order counts, so a header that runs backward is turned round as a whole.
        List<Label> turned = new ArrayList<>(labels);
        Collections.reverse(turned);
        boolean runsBackward = !runAlong(labels, board.values()) && runAlong(turned, board.values());
        byValue = match(runsBackward ? turned : labels, board.values());
        long first = labels.stream().anyMatch(label -> label.number == 0) ? 0 : 1;
        byIndex = match(labels, LongStream.range(first, first + board.rings()).toArray());
    }

    int count() {
        return labels.size();
    }

    boolean areBare() {
        return areBare;
    }

    /** Returns whether there are several numbers that run from 0 or 1 in steps of one, as indices do. */
    boolean countUp() {
        return count() > 1 && Arrays.equals(byIndex, columns());
    }

    /** Returns the labels' columns from left to right. */
    int[] columns() {
        return labels.stream().mapToInt(Label::column).toArray();
    }

    boolean areInTheBoardsOrder() {
        return runAlong(labels, board.values());
    }

    /** Returns the column of the first label, if the labels count up from it as 0, 1, 2 and so on. Otherwise -1. */
    int columnOfZero() {
        return countUp() && labels.get(0).number == 0 ? labels.get(0).column : -1;
    }

    /** Returns whether the numbers fit as values and as indices, with different answers, and nothing says which they are. */
    boolean couldBeEither() {
        return byValue != null && byIndex != null && !Arrays.equals(byValue, byIndex) && !arePlainlyValues();
    }

    /** Indices do not count down, unless their name says that they are indices. */
    private boolean arePlainlyValues() {
        return NAMES_A_VALUE.matcher(form).matches()
                || (areInTheBoardsOrder() && labels.get(0).number > 0 && !areNamedAsIndices());
    }

    /** Brackets make an index, except in the likes of {@code Hits [10]}, with which a form's export counts down the puzzle's rings. */
    private boolean areNamedAsIndices() {
        return NAMES_AN_INDEX.matcher(form).matches()
                || (form.indexOf('[') > 0 && !(areInTheBoardsOrder() && labels.get(0).number == 10));
    }

    /** Returns the column of each ring of the board. The user's word, if there is one, says how the numbers are meant. */
    int[] columns(TableReader.@Nullable Columns meaning) {
        if (count() != board.rings()) {
            throw new IllegalArgumentException("the header has " + count() + " rings, but the board has "
                    + board.rings() + "; give their values with --values");
        }
        boolean namesAValue = NAMES_A_VALUE.matcher(form).matches();
        boolean namesAnIndex = !arePlainlyValues()
                && (areNamedAsIndices() || (labels.get(0).number == 0 && !areBare() && !namesARing()));
        boolean areIndices = meaning != null
                ? meaning == TableReader.Columns.INDEX
                : byIndex != null && (byValue != null ? namesAnIndex : board.valuesGiven() || !namesAValue);
        int[] columns = areIndices ? byIndex : byValue;
        if (columns == null) {
            throw new IllegalArgumentException(
                    areIndices
                            ? "the header's numbers do not count from 0 or 1, so they are no indices"
                            : "the header's rings are not worth what the board's are; give their values with --values");
        }
        return columns;
    }

    private boolean namesARing() {
        return form.matches("ring\\W*#") && !form.contains("[");
    }

    private static boolean runAlong(List<Label> labels, long[] numbers) {
        return Arrays.equals(labels.stream().mapToLong(Label::number).toArray(), numbers);
    }

    /** Returns the column of the label that has each number, or null unless the labels have just these numbers. */
    private static int @Nullable [] match(List<Label> labels, long[] numbers) {
        List<Label> rising =
                labels.stream().sorted(Comparator.comparingLong(Label::number)).toList();
        if (!runAlong(rising, Arrays.stream(numbers).sorted().toArray())) {
            return null;
        }
        int[] columns = new int[numbers.length];
        Iterator<Label> next = rising.iterator();
        IntStream.range(0, numbers.length)
                .boxed()
                .sorted(Comparator.comparingLong(ring -> numbers[ring]))
                .forEachOrdered(ring -> columns[ring] = next.next().column);
        return columns;
    }
}
