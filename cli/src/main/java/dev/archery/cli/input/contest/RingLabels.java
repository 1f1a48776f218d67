package dev.archery.cli.input.contest;

import dev.archery.cli.input.InputText;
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
    static final String WHICH_COLUMNS =
            "give --columns value if its numbers are what the rings are worth, or --columns index if they count the rings";

    private static final Pattern LABEL = Pattern.compile("(\\D{0,40}?)(\\d{1,18})(\\D{0,40})");
    private static final Pattern NAMES_A_VALUE = Pattern.compile(".*(점|castle|point|pt|score|value|worth).*");
    private static final Pattern NAMES_AN_INDEX = Pattern.compile("info\\[#]|(index|idx)[^a-z]*");
    private static final Pattern NAMES_A_COLUMN = Pattern.compile("(info|col|column|unnamed|_c|v|x)[^a-z]*");

    private record Label(int column, long number, String name) {}

    private final Defaults board;
    private final List<Label> labels;

    /** The names' common form, with {@code #} for the number. */
    private final String form;

    /** Whether another group is as large, as where a table has the hits of both players. */
    private final boolean hasARival;

    /** The column of each ring if the numbers are the board's values, and if they are indices. Null if they cannot be. */
    private final int @Nullable [] byValue;

    private final int @Nullable [] byIndex;

    RingLabels(List<String> names, Defaults board) {
        this.board = board;
        Map<String, List<Label>> forms = new LinkedHashMap<>(Map.of("", List.of()));
        for (int column = 0; column < names.size(); column++) {
            // numpy writes its header as a comment.
            String name = InputText.tidy(names.get(column)).replaceFirst("^# ", "");
            Matcher label = LABEL.matcher(withPlainDigits(name));
            if (label.matches()) {
                // Without its plural s, "1 point" is of a kind with "2 points".
                String kind = (label.group(1) + "#" + label.group(3)).toLowerCase(Locale.ROOT);
                forms.computeIfAbsent(kind.replaceAll(" |s$", ""), unused -> new ArrayList<>())
                        .add(new Label(column, Long.parseLong(label.group(2)), name));
            }
        }
        form = Collections.max(forms.entrySet(), Map.Entry.comparingByValue(Comparator.comparingInt(List::size)))
                .getKey();
        labels = forms.getOrDefault(form, List.of());
        hasARival =
                forms.values().stream().filter(group -> group.size() == count()).count() > 1;
        // Among equal values the order counts, so a header that runs backward is turned round as a whole.
        List<Label> turned = new ArrayList<>(labels);
        Collections.reverse(turned);
        byValue = match(
                !runAlong(labels, board.values()) && runAlong(turned, board.values()) ? turned : labels,
                board.values());
        long first = labels.stream().anyMatch(label -> label.number == 0) ? 0 : 1;
        byIndex = match(labels, LongStream.range(first, first + board.rings()).toArray());
    }

    /** A number in a header may be written in any way that it may in a row. */
    private static String withPlainDigits(String name) {
        try {
            return Numbers.looksNumeric(name) ? Long.toString(Numbers.whole(name, "a ring")) : name;
        } catch (IllegalArgumentException e) {
            return "";
        }
    }

    int count() {
        return labels.size();
    }

    /** Returns whether there are enough of them to be meant as rings, even if not as this board's. */
    boolean areRings() {
        return count() > 2 || count() == board.rings();
    }

    /** Returns whether they are numbers and nothing else, as hits are too. */
    boolean areBare() {
        return form.equals("#");
    }

    boolean areDistinct() {
        return couldBeValues()
                || labels.stream().mapToLong(Label::number).distinct().count() == count();
    }

    boolean couldBeValues() {
        return byValue != null;
    }

    boolean countUp() {
        return Arrays.equals(byIndex, labels.stream().mapToInt(Label::column).toArray());
    }

    boolean areInTheBoardsOrder() {
        return runAlong(labels, board.values());
    }

    /** Returns the column of each ring of the board. The user's word, if there is one, says how the numbers are meant. */
    int[] columns(Batch.@Nullable Columns said) {
        if (count() != board.rings()) {
            throw new IllegalArgumentException("the header has " + count() + " rings, but the board has "
                    + board.rings() + "; give their values with --values");
        } else if (hasARival) {
            throw new IllegalArgumentException("the header has two sets of rings; keep only that of Apeach's hits");
        }
        boolean areIndices = (said != null ? said : meaning()) == Batch.Columns.INDEX;
        int[] columns = areIndices ? byIndex : byValue;
        if (columns == null) {
            throw new IllegalArgumentException(
                    areIndices
                            ? "the header's numbers do not count from 0 or 1, so they are no indices"
                            : "the header's rings are not worth what the board's are; give their values with --values"
                                    + (byIndex == null ? "" : ", or --columns index if its numbers count the rings"));
        }
        return columns;
    }

    private Batch.Columns meaning() {
        if (byIndex == null
                || Arrays.equals(byValue, byIndex)
                || NAMES_A_VALUE.matcher(form).matches()) {
            return Batch.Columns.VALUE;
        } else if (NAMES_AN_INDEX.matcher(form).matches()
                || (byValue == null && countUp() && !InputText.isUndecoded(form))) {
            return Batch.Columns.INDEX;
        } else if (byValue == null
                || (areInTheBoardsOrder()
                        && countDown()
                        && !NAMES_A_COLUMN.matcher(form).matches())) {
            return Batch.Columns.VALUE;
        }
        throw new IllegalArgumentException("the header, from " + InputText.quote(labels.get(0).name)
                + " on, can be read in two ways; " + WHICH_COLUMNS);
    }

    /** Indices do not count down, as 10, 9, ..., 0 does. */
    private boolean countDown() {
        return IntStream.range(1, count()).allMatch(at -> labels.get(at).number == labels.get(at - 1).number - 1);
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
