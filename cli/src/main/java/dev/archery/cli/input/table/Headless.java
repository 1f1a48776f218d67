package dev.archery.cli.input.table;

import dev.archery.Contest;
import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.Numbers;
import dev.archery.cli.input.Text;
import dev.archery.cli.input.Typed;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Reads rows that have no header: perhaps {@code n}, then the hits as cells or as one list, and perhaps words on either
 * side.
 *
 * <p>A row with {@code n} that has lost a cell looks just like a whole row without. So once a row has had {@code n},
 * that is expected of the others, and the first row is refused if there is a sign that it lost one.
 */
final class Headless implements Function<List<String>, Contest> {
    private final Defaults defaults;
    private final Sums sums;
    private boolean seenN;
    private boolean seenBare;

    Headless(Defaults defaults, Sums sums) {
        this.defaults = defaults;
        this.sums = sums;
    }

    @Override
    public Contest apply(List<String> cells) {
        int from = 0;
        int to = cells.size();
        while (from < to && !Cells.holdsNumbers(cells.get(from))) {
            from++;
        }
        while (to > from && !Cells.holdsNumbers(cells.get(to - 1))) {
            to--;
        }
        if (from == to) {
            throw new IllegalArgumentException("there are no hits in " + Text.quote(String.join(",", cells)));
        }
        List<String> inner = cells.subList(from, to);
        boolean isNAndAList =
                Cells.isList(Cells.at(inner, 1)) && inner.stream().skip(2).noneMatch(Numbers::looksLikeOne);
        Typed typed = Cells.isList(inner.get(0)) || isNAndAList ? ofList(inner, cells) : ofCells(cells, from, to);
        if (typed.isBare() && seenN) {
            throw new IllegalArgumentException("a number is missing: earlier rows have n and then the hits");
        } else if (typed.isBare() && !seenBare && to < cells.size() && typed.lastIfFirstIsN() >= 0) {
            throw new IllegalArgumentException(
                    "this could be n and the hits without their last; a header or brackets settle it");
        }
        seenBare |= typed.isBare();
        Contest contest = typed.contest(defaults);
        seenN |= !seenBare && typed.n() != null;
        return contest;
    }

    private Typed ofCells(List<String> cells, int from, int to) {
        double[] amounts = new double[Math.min(to - from, defaults.rings())];
        Arrays.setAll(amounts, ring -> Numbers.amount(cells.get(to - amounts.length + ring)));
        sums.refuseOrAdd(cells, amounts);
        // With too few numbers, the words or the gap beside them are where the fault lies.
        if (to - from < defaults.rings() && cells.size() >= defaults.rings()) {
            Cells.number(cells, from > 0 ? from - 1 : to);
        }
        long[] numbers = new long[to - from];
        Arrays.setAll(numbers, at -> Cells.number(cells, from + at));
        return Typed.of(numbers, defaults);
    }

    private Typed ofList(List<String> inner, List<String> cells) {
        List<String> rest = inner.subList(1, inner.size());
        // In "5 2,1,1" the delimiter has cut the list into pieces.
        boolean isCut = rest.stream().anyMatch(Numbers::looksLikeOne);
        Typed typed = Cells.isList(inner.get(0))
                ? Typed.parse(isCut ? String.join(",", inner) : inner.get(0), defaults)
                : new Typed(Numbers.whole(inner.get(0), "n"), Numbers.list(inner.get(1), "the hits"), false);
        sums.refuseOrAdd(cells, Arrays.stream(typed.hits()).asDoubleStream().toArray());
        if (!isCut && typed.n() == null) {
            requireOnlyAnAnswer(rest, typed);
        }
        return typed;
    }

    /** One more list is an expected answer, as in the puzzle's own table, unless it is a contest with other arrows. */
    private void requireOnlyAnAnswer(List<String> rest, Typed typed) {
        List<String> lists = rest.stream()
                .filter(cell -> Cells.isList(cell) && !cell.contains("-"))
                .toList();
        long[] other = lists.isEmpty() ? new long[0] : Numbers.list(lists.get(0), "the answer");
        if (lists.size() > 1
                || (other.length == defaults.rings()
                        && Numbers.sum(other) != typed.contest(defaults).arrows())) {
            throw new IllegalArgumentException(
                    "the row has several lists; put each contest on a line of its own, or name the columns");
        }
    }
}
