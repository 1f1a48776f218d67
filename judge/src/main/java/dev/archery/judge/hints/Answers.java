package dev.archery.judge.hints;

import dev.archery.Contest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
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

    private final List<Answer> right = new ArrayList<>();
    private final List<Answer> wrong = new ArrayList<>();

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
        List<Answer> kind = isWrong ? wrong : right;
        if (kind.size() < (isWrong ? MOST_WRONG : MOST_RIGHT)) {
            kind.add(new Answer(input, got));
        }
    }

    /** Names the first mistake of every model that fits, then the second, and so on. */
    public List<Hint> hints() {
        List<Answer> all = Stream.concat(wrong.stream(), right.stream()).toList();
        List<List<Mistake>> fits = failures == 0 && all.stream().allMatch(answer -> answer.isSameAs(all.get(0)))
                ? List.of(List.of(nonLists > 0 ? Mistake.NO_LIST_RETURNED : Mistake.SAME_ANSWER))
                : Fits.to(all);
        if (fits.isEmpty() || all.size() < ANSWERS_FOR_A_MISTAKE * fits.get(0).size()) {
            return List.of();
        }
        return IntStream.range(0, fits.get(0).size())
                .mapToObj(place -> fits.stream()
                        .map(fit -> fit.get(place))
                        .distinct()
                        .sorted()
                        .toList())
                .filter(causes -> wrong.size() > 1 || causes.stream().allMatch(Mistake::showsInOneAnswer))
                .flatMap(Answers::hint)
                .limit(MOST_HINTS)
                .toList();
    }

    /** A long list of possible causes would help no one. */
    private static Stream<Hint> hint(List<Mistake> causes) {
        if (causes.size() <= MOST_ALTERNATIVES) {
            return Stream.of(Hint.of(causes));
        }
        return causes.stream().allMatch(Mistake::isOnTies) ? hint(List.of(Mistake.OTHER_TIE_RULE)) : Stream.empty();
    }
}
