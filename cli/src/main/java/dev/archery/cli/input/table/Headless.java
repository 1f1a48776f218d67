package dev.archery.cli.input.table;

import dev.archery.Contest;
import dev.archery.cli.input.Defaults;
import dev.archery.cli.input.InputText;
import dev.archery.cli.input.Numbers;
import dev.archery.cli.input.Typed;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Reads rows that have no header: perhaps {@code n}, then the hits as cells or as one list, and perhaps words on either
 * side.
 *
 * <p>A row with {@code n} that has lost a cell looks just like a whole row without. So once a row has had {@code n},
 * that is expected of the others, and the first row gets a note if there is a sign that it lost one.
 */
final class Headless implements Function<Cells, Contest> {
    private final Defaults defaults;
    private final Consumer<String> notes;
    private boolean seenN;
    private boolean seenBare;

    Headless(Defaults defaults, Consumer<String> notes) {
        this.defaults = defaults;
        this.notes = notes;
    }

    @Override
    public Contest apply(Cells cells) {
        Typed typed = read(cells);
        if (typed.isBare() && seenN) {
            throw new IllegalArgumentException("a number is missing: earlier rows have n and then the hits");
        } else if (typed.isBare()
                && !seenBare
                && !cells.holdsNumbers(cells.size() - 1)
                && typed.missingLastCount() >= 0) {
            notes.accept(
                    "was read as the hits alone, though it could be n and the hits with the last one missing; add a header to be sure");
        } else {
            seenBare |= typed.isBare();
        }
        Contest contest = typed.contest(defaults);
        seenN |= !seenBare && typed.n() != null;
        return contest;
    }

    private Typed read(Cells cells) {
        int from = 0;
        int to = cells.size();
        while (from < to && !cells.holdsNumbers(from)) {
            from++;
        }
        while (to > from && !cells.holdsNumbers(to - 1)) {
            to--;
        }
        if (from == to) {
            throw new IllegalArgumentException("there are no hits in " + InputText.quote(String.join(",", cells)));
        }
        boolean isNAndAList = from + 1 < to
                && cells.isList(from + 1)
                && IntStream.range(from + 2, to).noneMatch(cells::isNumber);
        return cells.isList(from) || isNAndAList ? ofList(cells.subList(from, to)) : ofCells(cells, from, to);
    }

    private Typed ofCells(Cells cells, int from, int to) {
        // With too few numbers, the words or the gap beside them are where the fault lies.
        if (to - from < defaults.rings() && cells.size() >= defaults.rings()) {
            cells.number(from > 0 ? from - 1 : to);
        }
        long[] numbers = new long[to - from];
        for (int column = from; column < to; column++) {
            numbers[column - from] = cells.number(column);
        }
        return Typed.of(numbers, defaults);
    }

    private Typed ofList(List<String> inner) {
        List<String> rest = inner.subList(1, inner.size());
        // In "5 2,1,1" the delimiter has cut the list into pieces.
        boolean isCut = rest.stream().anyMatch(Numbers::looksNumeric);
        Typed typed = Cells.isList(inner.get(0))
                ? Typed.parse(isCut ? String.join(",", inner) : inner.get(0), defaults)
                : new Typed(Numbers.whole(inner.get(0), "n"), Numbers.list(inner.get(1), "the hits"), false);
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
