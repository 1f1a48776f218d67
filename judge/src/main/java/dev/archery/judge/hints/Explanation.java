package dev.archery.judge.hints;

import dev.archery.Contest;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The hints for a solution, and which wrong answers they account for. */
public final class Explanation {
    public static final Explanation NONE = new Explanation(List.of(), answer -> false);

    private static final int MOST_ALTERNATIVES = 4;

    private final List<Hint> hints;
    private final Predicate<ReturnedAnswer> covered;

    private Explanation(List<Hint> hints, Predicate<ReturnedAnswer> covered) {
        this.hints = hints;
        this.covered = covered;
    }

    static Explanation ofEveryAnswer(Mistake mistake) {
        return new Explanation(List.of(Hint.of(List.of(mistake))), answer -> true);
    }

    /** Names those of the fits' mistakes for which there is enough evidence. */
    static Explanation of(List<Fit> fits, Predicate<Mistake> isEvident) {
        List<List<Mistake>> causes = causes(fits.stream().map(Fit::mistakes).toList());
        List<Hint> hints = causes.stream()
                .filter(alternatives -> alternatives.stream().allMatch(isEvident))
                .flatMap(Explanation::hint)
                .toList();
        boolean namesAll = hints.size() == causes.size();
        return new Explanation(hints, answer -> namesAll && fits.stream().anyMatch(fit -> fit.explains(answer)));
    }

    /** Returns them with the one to fix first on top. */
    public List<Hint> hints() {
        return hints;
    }

    /** Returns whether the named mistakes can lead to an answer, which is empty if no list came back. */
    public boolean covers(Contest input, List<Long> got) {
        return covered.test(new ReturnedAnswer(input, got));
    }

    /** A mistake that every fit has stands alone. The first of the others in each fit are alternatives, and so on. */
    private static List<List<Mistake>> causes(List<List<Mistake>> fits) {
        Predicate<Mistake> isShared = mistake -> fits.stream().allMatch(fit -> fit.contains(mistake));
        List<Iterator<Mistake>> others = fits.stream()
                .map(fit -> fit.stream().filter(isShared.negate()).iterator())
                .toList();
        List<List<Mistake>> causes = new ArrayList<>();
        for (Mistake mistake : fits.get(0)) {
            causes.add(
                    isShared.test(mistake)
                            ? List.of(mistake)
                            : others.stream()
                                    .map(Iterator::next)
                                    .distinct()
                                    .sorted()
                                    .toList());
        }
        return causes;
    }

    /** A long list of possible causes would help no one. */
    private static Stream<Hint> hint(List<Mistake> causes) {
        if (causes.size() <= MOST_ALTERNATIVES) {
            return Stream.of(Hint.of(causes));
        }
        return causes.stream().allMatch(Mistake::isOnTies) ? hint(List.of(Mistake.OTHER_TIE_RULE)) : Stream.empty();
    }
}
