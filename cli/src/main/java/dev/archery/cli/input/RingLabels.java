package dev.archery.cli.input;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The largest group of a header's names that differ only in a number, such as {@code 10점} or {@code Castle 1}. */
final class RingLabels {
    private static final Pattern LABEL = Pattern.compile("([^\\d\\[]{0,40}\\[?)(\\d{1,18})(\\D{0,40})");
    private static final Pattern NAMES_AN_INDEX = Pattern.compile("info.*|.*\\[.*|(col|column|index|idx|unnamed)\\W*#");
    private static final Pattern NAMES_A_VALUE = Pattern.compile(".*(점|castle|point|pt|score|value|worth).*");

    /** The names' common form, with {@code #} for the number. */
    private final String form;

    private final int[] columns;
    private final long[] numbers;

    private RingLabels(String form, int[] columns, long[] numbers) {
        this.form = form;
        this.columns = columns;
        this.numbers = numbers;
    }

    static RingLabels in(List<String> names) {
        String[] forms = new String[names.size()];
        long[] numbers = new long[names.size()];
        Map<String, String> distinct = new HashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        String commonest = "";
        for (int column = 0; column < forms.length; column++) {
            Matcher label = LABEL.matcher(plainly(names.get(column)));
            if (label.matches()) {
                // Without its plural s, "1 point" is of a kind with "2 points".
                String form = (label.group(1) + "#" + label.group(3))
                        .toLowerCase(Locale.ROOT)
                        .replace(" ", "");
                form = form.endsWith("s") ? form.substring(0, form.length() - 1) : form;
                forms[column] = distinct.computeIfAbsent(form, same -> same);
                numbers[column] = Long.parseLong(label.group(2));
                if (counts.merge(form, 1, Integer::sum) > counts.getOrDefault(commonest, 0)) {
                    commonest = form;
                }
            }
        }
        String form = commonest;
        int[] columns = IntStream.range(0, forms.length)
                .filter(column -> form.equals(forms[column]))
                .toArray();
        return new RingLabels(
                form,
                columns,
                Arrays.stream(columns).mapToLong(column -> numbers[column]).toArray());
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

    int count() {
        return columns.length;
    }

    boolean areBareNumbers() {
        return form.chars().noneMatch(Character::isLetter) && count() > 0;
    }

    /** Returns whether the numbers are the board's values, forwards or backwards. */
    boolean runAlong(Defaults board) {
        return matches(board, false) || matches(board, true);
    }

    private boolean matches(Defaults board, boolean backwards) {
        return count() == board.rings()
                && IntStream.range(0, count())
                        .allMatch(ring -> numbers[backwards ? count() - 1 - ring : ring] == board.value(ring));
    }

    /** Returns the column of each ring of the board. Labels go by value wherever they can be values. */
    int[] columnsFor(Defaults board) {
        if (count() != board.rings()) {
            throw new IllegalArgumentException("the header has " + count() + " rings, but the board has "
                    + board.rings() + "; give their values with --values");
        }
        int[] rising = sorted(Comparator.comparingLong(label -> numbers[label]));
        boolean counting = numbers[rising[0]] <= 1
                && IntStream.range(0, count()).allMatch(i -> numbers[rising[i]] == numbers[rising[0]] + i);
        boolean indices = counting && NAMES_AN_INDEX.matcher(form).matches();
        if (!indices && matches(board, false)) {
            return columns;
        }
        if (!indices && matches(board, true)) {
            return IntStream.range(0, count())
                    .map(ring -> columns[count() - 1 - ring])
                    .toArray();
        }
        int[] rings = sorted(Comparator.comparingLong(board::value));
        if (!indices && IntStream.range(0, count()).allMatch(i -> numbers[rising[i]] == board.value(rings[i]))) {
            int[] byRing = new int[count()];
            IntStream.range(0, count()).forEach(i -> byRing[rings[i]] = columns[rising[i]]);
            return byRing;
        }
        if (counting && (board.valuesGiven() || !NAMES_A_VALUE.matcher(form).matches())) {
            return Arrays.stream(rising).map(label -> columns[label]).toArray();
        }
        throw new IllegalArgumentException(
                "the header's rings are not worth what the board's are; give their values" + " with --values");
    }

    private int[] sorted(Comparator<Integer> order) {
        return IntStream.range(0, count())
                .boxed()
                .sorted(order)
                .mapToInt(index -> index)
                .toArray();
    }
}
