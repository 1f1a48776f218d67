package dev.archery.judge.hints;

import dev.archery.Contest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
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
    public List<Hint> hints() {
        List<List<Mistake>> fits = simplest(fits());
        return IntStream.range(0, fits.isEmpty() ? 0 : fits.get(0).size())
                .mapToObj(choice -> fits.stream()
                        .map(fit -> fit.get(choice))
                        .distinct()
                        .sorted()
                        .toList())
                .filter(causes -> !causes.contains(Mistake.NONE))
                .filter(causes -> wrong.size() > 1 || causes.get(0).showsInOneAnswer())
                .flatMap(Answers::hint)
                .limit(MOST_HINTS)
                .toList();
    }

    /** Several mistakes can add up to the answers of a single one, which is then by far the more likely. */
    private static List<List<Mistake>> simplest(List<List<Mistake>> fits) {
        ToIntFunction<List<Mistake>> rightChoices = fit -> Collections.frequency(fit, Mistake.NONE);
        int most = fits.stream().mapToInt(rightChoices).max().orElse(0);
        return fits.stream().filter(fit -> rightChoices.applyAsInt(fit) == most).toList();
    }

    /** Returns the mistakes of each model that fits. Those that give the very answers count before those that only could. */
    private List<List<Mistake>> fits() {
        List<Answer> all = Stream.concat(wrong.stream(), right.stream()).toList();
        List<Model> possible = Model.all()
                .filter(model -> all.stream().allMatch(answer -> answer.isOneOf(model.tied(answer))))
                .toList();
        Map<Model, Set<Ties>> rules = new LinkedHashMap<>();
        possible.forEach(model -> rules.put(model, tieRules(model, all)));
        // Where comparing early accounts for everything, a second fault in that comparison is no alternative to it.
        boolean earlySuffices = rules.values().stream()
                .flatMap(Set::stream)
                .anyMatch(rule -> rule.mistake() == Mistake.TIES_BEFORE_SPARE_ARROWS);
        List<List<Mistake>> exact = possible.stream()
                .flatMap(model -> rules.getOrDefault(model, Set.of()).stream()
                        .map(rule ->
                                earlySuffices && rule.isEarly() ? Mistake.TIES_BEFORE_SPARE_ARROWS : rule.mistake())
                        .map(model::mistakes))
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

    /** Returns the rules under which, in some order, a model gives just these answers. */
    private static Set<Ties> tieRules(Model model, List<Answer> answers) {
        Map<Answer, List<Candidate>> ties = new LinkedHashMap<>();
        answers.forEach(answer -> ties.put(answer, model.tied(answer)));
        ties.values().removeIf(tied -> tied.size() < 2);
        Set<Ties> fitting = new HashSet<>();
        for (Comparator<int[]> order : Order.ALL) {
            ties.values().forEach(tied -> tied.sort(Comparator.comparing(Candidate::searched, order)));
            for (Ties rule : Ties.ALL) {
                if (!fitting.contains(rule)
                        && ties.entrySet().stream().allMatch(tie -> tie.getKey().is(rule.choose(tie.getValue())))) {
                    fitting.add(rule);
                }
            }
        }
        return fitting;
    }

    /** A long list of possible causes would help no one. */
    private static Stream<Hint> hint(List<Mistake> causes) {
        if (causes.size() <= MOST_ALTERNATIVES) {
            return Stream.of(Hint.of(causes));
        }
        return causes.get(0).isOnTies() ? hint(List.of(Mistake.OTHER_TIE_RULE)) : Stream.empty();
    }
}
