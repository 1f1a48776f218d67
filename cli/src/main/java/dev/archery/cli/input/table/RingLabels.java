package dev.archery.cli.input.table;

import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.Numbers;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The largest group of a header's names that differ only in a number, such as {@code 10점} or {@code hits_0}. */
final class RingLabels {
    private static final Pattern LABEL = Pattern.compile("([^\\d\\[]{0,40}\\[?)(\\d{1,18})(\\D{0,40})");
    private static final Pattern NAMES_AN_INDEX = Pattern.compile("info.*|.+\\[.*|(col|column|index|idx|unnamed)\\W*#");
    private static final Pattern NAMES_A_VALUE = Pattern.compile(".*(점|castle|point|pt|score|value|worth).*");

    /** The names' common form, with {@code #} for the number. */
    private final String form;

    /** The columns and their numbers, from left to right. */
    final int[] columns;

    private final long[] numbers;
    private final Defaults board;

    RingLabels(List<String> names, Defaults board) {
        this.board = board;
        Map<String, List<Integer>> forms = new LinkedHashMap<>();
        long[] numberAt = new long[names.size()];
        for (int column = 0; column < names.size(); column++) {
            Matcher label = LABEL.matcher(plainly(names.get(column)));
            if (label.matches()) {
                // Without its plural s, "1 point" is of a kind with "2 points".
                String kind = (label.group(1) + "#" + label.group(3))
                        .toLowerCase(Locale.ROOT)
                        .replace(" ", "");
                forms.computeIfAbsent(
                                kind.endsWith("s") ? kind.substring(0, kind.length() - 1) : kind,
                                unused -> new ArrayList<>())
                        .add(column);
                numberAt[column] = Long.parseLong(label.group(2));
            }
        }
        form = forms.entrySet().stream()
                .max(Comparator.comparingInt(group -> group.getValue().size()))
                .map(Map.Entry::getKey)
                .orElse("");
        columns = forms.getOrDefault(form, List.of()).stream()
                .mapToInt(column -> column)
                .toArray();
        numbers = Arrays.stream(columns).mapToLong(column -> numberAt[column]).toArray();
    }

    /** A number in a header may be written in any way that it may in a row. */
    private static String plainly(String name) {
        try {
            return Numbers.looksLikeOne(name)
                    ? Long.toString(Numbers.whole(name, "a label"))
                    : name.length() > 100 ? "" : Normalizer.normalize(name, Normalizer.Form.NFKC);
        } catch (IllegalArgumentException e) {
            return "";
        }
    }

    boolean areBareNumbers() {
        return form.chars().noneMatch(Character::isLetter) && columns.length > 0;
    }

    /** Returns whether the numbers are the board's values, in any order. */
    boolean areValues() {
        return columns.length == board.rings()
                && Arrays.equals(
                        Arrays.stream(numbers).sorted().toArray(),
                        Arrays.stream(board.values()).sorted().toArray());
    }

    /** Returns whether the numbers count up from one, in any order, with one for each ring. */
    boolean countFrom(long first) {
        return Arrays.equals(
                Arrays.stream(numbers).sorted().toArray(),
                LongStream.range(first, first + board.rings()).toArray());
    }

    /** Returns whether they run 0, 1, 2 and so on, and would be read another way as values than as indices. */
    boolean couldBeEither() {
        return countFrom(0)
                && numbers[0] == 0
                && areValues()
                && !Arrays.equals(byValue(), byIndex())
                && (areBareNumbers() ? Arrays.equals(columns, byIndex()) : namesARing());
    }

    private boolean namesARing() {
        return form.matches("ring\\W*#") && !NAMES_AN_INDEX.matcher(form).matches();
    }

    /** Returns the column of each ring of the board. The user's word, if there is one, says how the numbers are meant. */
    int[] columnsOfTheRings(Table.@Nullable Columns meaning) {
        if (columns.length != board.rings()) {
            throw new IllegalArgumentException("the header has " + columns.length + " rings, but the board has "
                    + board.rings() + "; give their values with --values");
        }
        boolean counting = countFrom(0) || countFrom(1);
        boolean namesAValue = NAMES_A_VALUE.matcher(form).matches();
        boolean namesAnIndex = !namesAValue
                && (NAMES_AN_INDEX.matcher(form).matches() || (numbers[0] == 0 && !areBareNumbers() && !namesARing()));
        if (meaning != Table.Columns.INDEX && areValues() && (meaning != null || !counting || !namesAnIndex)) {
            return byValue();
        }
        if (meaning != Table.Columns.VALUE && counting && (meaning != null || board.valuesGiven() || !namesAValue)) {
            return byIndex();
        }
        throw new IllegalArgumentException(
                meaning == Table.Columns.INDEX
                        ? "the header's numbers do not count from 0 or 1, so they are no indices"
                        : "the header's rings are not worth what the board's are; give their values with --values");
    }

    private int[] byIndex() {
        return Arrays.stream(sorted(label -> numbers[label]))
                .map(label -> columns[label])
                .toArray();
    }

    /** Among equal values the order counts, so a header that runs backward is turned round as a whole. */
    private int[] byValue() {
        int last = columns.length - 1;
        boolean backward = !Arrays.equals(numbers, board.values())
                && IntStream.rangeClosed(0, last).allMatch(ring -> numbers[last - ring] == board.values()[ring]);
        int[] rings = sorted(ring -> board.values()[ring]);
        int[] rising = byIndex();
        int[] byRing = new int[columns.length];
        IntStream.rangeClosed(0, last).forEach(i -> byRing[rings[i]] = backward ? columns[last - rings[i]] : rising[i]);
        return byRing;
    }

    private int[] sorted(IntToLongFunction key) {
        return IntStream.range(0, columns.length)
                .boxed()
                .sorted(Comparator.comparingLong(key::applyAsLong))
                .mapToInt(index -> index)
                .toArray();
    }
}
