package dev.archery.judge.hints;

import dev.archery.Contest;
import dev.archery.judge.text.Remark;
import dev.archery.judge.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The answers that a solution gave, and the mistakes that account for them. */
public final class Answers {
    /** Of right answers and of wrong ones. The high-yield inputs come first, so later ones rule out little more. */
    private static final int MOST_KEPT = 400;

    private static final int MOST_HINTS = 3;
    private static final int MOST_ALTERNATIVES = 3;

    private final List<Answer> right = new ArrayList<>();
    private final List<Answer> wrong = new ArrayList<>();

    /** The list is empty if the solution returned none. */
    public void add(Contest input, List<Long> got, boolean isWrong) {
        List<Answer> kind = isWrong ? wrong : right;
        if (kind.size() < MOST_KEPT) {
            kind.add(new Answer(input, got));
        }
    }

    /** Names each choice that is a mistake in every model that fits, the one to fix first on top. */
    public List<Remark> hints() {
        List<List<Mistake>> fits = fits();
        return IntStream.range(0, fits.isEmpty() ? 0 : fits.get(0).size())
                .mapToObj(choice -> fits.stream()
                        .map(fit -> fit.get(choice))
                        .distinct()
                        .sorted()
                        .toList())
                .filter(causes -> !causes.contains(Mistake.NONE))
                // One wrong answer could be anything, except that only one input is a draw at best.
                .filter(causes -> wrong.size() > 1 || causes.contains(Mistake.DRAW_COUNTS_AS_WIN))
                .flatMap(causes -> hint(causes).stream())
                .limit(MOST_HINTS)
                .toList();
    }

    /** Returns the mistakes of each model that fits. Those that give the very answers count before those that only could. */
    private List<List<Mistake>> fits() {
        List<Answer> all = Stream.concat(wrong.stream(), right.stream()).toList();
        List<Model> possible = Model.all()
                .filter(model -> all.stream().allMatch(answer -> answer.isOneOf(model.tied(answer))))
                .toList();
        List<List<Mistake>> exact = possible.stream()
                .flatMap(model -> tieRules(model, all).stream().map(model::mistakes))
                .toList();
        if (!exact.isEmpty()) {
            return exact;
        }
        // Arrows that may be anywhere allow nearly any answer, and so explain least.
        List<Model> narrow = possible.stream()
                .filter(model -> model.spare() != Spare.ANYWHERE)
                .toList();
        List<Model> models = narrow.isEmpty() ? possible : narrow;
        boolean onlyTies = models.stream()
                .anyMatch(model -> model.mistakes(Mistake.NONE).stream().allMatch(Mistake.NONE::equals));
        return models.stream()
                .map(model -> model.mistakes(onlyTies ? Mistake.OTHER_TIE_RULE : Mistake.NONE))
                .toList();
    }

    /** Returns the mistakes of the rules under which, in some order, a model gives just these answers. */
    private static Set<Mistake> tieRules(Model model, List<Answer> answers) {
        Map<Answer, List<Candidate>> ties = new LinkedHashMap<>();
        answers.forEach(answer -> ties.put(answer, model.tied(answer)));
        ties.values().removeIf(tied -> tied.size() < 2);
        Set<Mistake> fitting = EnumSet.noneOf(Mistake.class);
        for (Comparator<int[]> order : Order.ALL) {
            ties.values().forEach(tied -> tied.sort(Comparator.comparing(Candidate::searched, order)));
            for (Ties rule : Ties.ALL) {
                if (!fitting.contains(rule.mistake())
                        && ties.entrySet().stream().allMatch(tie -> tie.getKey().is(rule.choose(tie.getValue())))) {
                    fitting.add(rule.mistake());
                }
            }
        }
        return fitting;
    }

    /** Different code can give the very same answers, and then the hint has to name each cause. */
    private static Optional<Remark> hint(List<Mistake> causes) {
        boolean isOnTies = causes.get(0).compareTo(Mistake.TIES_BEFORE_SPARE_ARROWS) >= 0;
        if (causes.size() > MOST_ALTERNATIVES) {
            return isOnTies ? hint(List.of(Mistake.OTHER_TIE_RULE)) : Optional.empty();
        }
        Text text = causes.stream()
                .map(cause -> Text.of("hint." + cause.kind()))
                .reduce((first, second) -> Text.of("hint.or", first, second))
                .orElseThrow();
        return Optional.of(new Remark(causes.get(0).kind(), isOnTies ? Text.of("hint.tie-rule", text) : text));
    }
}
