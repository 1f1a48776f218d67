package dev.archery.judge.hints;

import dev.archery.Contest;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The answers that a solution gave, and the mistakes that account for them. */
public final class Answers {
    /** The high-yield inputs come first, so later answers rule out little more, and each takes time. */
    private static final int MOST_RIGHT = 240;

    private static final int MOST_WRONG = 60;

    /** With enough mistakes, a model fits any few answers. */
    private static final int ANSWERS_FOR_A_MISTAKE = 6;

    private static final int MOST_HINTS = 3;
    private static final int MOST_ALTERNATIVES = 4;

    private final List<ReturnedAnswer> right = new ArrayList<>();
    private final List<ReturnedAnswer> wrong = new ArrayList<>();

    private int failures;
    private int nonLists;

    /** Takes an input on which the solution threw, crashed or ran out of time. */
    public void addFailure(Contest input) {
        failures++;
        add(input, List.of(), true);
    }

    /** Takes an input for which it returned something other than a list of whole numbers. */
    public void addNonList(Contest input) {
        nonLists++;
        add(input, List.of(), true);
    }

    public void add(Contest input, List<Long> got, boolean isWrong) {
        List<ReturnedAnswer> kind = isWrong ? wrong : right;
        if (kind.size() < (isWrong ? MOST_WRONG : MOST_RIGHT)) {
            kind.add(new ReturnedAnswer(input, got));
        }
    }

    /** Names the mistakes of the models that fit, the one to fix first on top. */
    public List<Hint> hints() {
        List<ReturnedAnswer> all = Stream.concat(wrong.stream(), right.stream()).toList();
        List<List<Mistake>> fits = failures == 0 && all.stream().allMatch(answer -> answer.isSameAs(all.get(0)))
                ? List.of(List.of(nonLists > 0 ? Mistake.NO_LIST_RETURNED : Mistake.SAME_ANSWER))
                : Fits.to(all);
        if (fits.isEmpty() || all.size() < ANSWERS_FOR_A_MISTAKE * fits.get(0).size()) {
            return List.of();
        }
        return causes(fits).stream()
                .filter(causes -> wrong.size() > 1 || causes.stream().allMatch(Mistake::showsInOneAnswer))
                .flatMap(Answers::hint)
                .limit(MOST_HINTS)
                .toList();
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
