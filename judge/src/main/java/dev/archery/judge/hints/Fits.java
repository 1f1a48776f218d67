package dev.archery.judge.hints;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the models that account for some answers with the fewest mistakes. Several mistakes can add up to the answers of
 * a single one, which is then by far the more likely.
 */
final class Fits {
    private record Exact(Model model, Ties rule) {}

    private Fits() {}

    /** All have the same number of mistakes. Models that give the very answers go before those that could. */
    static List<Fit> to(List<ReturnedAnswer> answers) {
        List<Model> possible = new ArrayList<>();
        List<Exact> exact = new ArrayList<>();
        int fewest = Integer.MAX_VALUE;
        for (Model model : Model.FEWEST_MISTAKES_FIRST) {
            if (model.mistakes(Mistake.NONE).size() <= fewest
                    && answers.stream().allMatch(model::allows)) {
                possible.add(model);
                for (Ties rule : tieRules(model, answers)) {
                    exact.add(new Exact(model, rule));
                    fewest = Math.min(fewest, model.mistakes(rule.mistake()).size());
                }
            }
        }
        return simplest(exact.isEmpty() ? withAnyTieRule(possible, answers) : withTheirRules(exact));
    }

    private static List<Fit> simplest(List<Fit> fits) {
        int fewest = fits.stream().mapToInt(fit -> fit.mistakes().size()).min().orElse(0);
        return fits.stream().filter(fit -> fit.mistakes().size() == fewest).toList();
    }

    /** Where comparing early accounts for everything, a second fault in that comparison is no alternative to it. */
    private static List<Fit> withTheirRules(List<Exact> fits) {
        Mistake early = Mistake.TIES_BEFORE_SPARE_ARROWS;
        boolean earlySuffices = fits.stream().anyMatch(fit -> fit.rule.mistake() == early);
        return fits.stream()
                .map(fit -> new Fit(fit.model, earlySuffices && fit.rule.isEarly() ? early : fit.rule.mistake()))
                .toList();
    }

    /** Arrows that may be anywhere allow nearly any answer, and so explain least. */
    private static List<Fit> withAnyTieRule(List<Model> possible, List<ReturnedAnswer> answers) {
        List<Model> narrow = possible.stream()
                .filter(model -> model.spare() != Spare.ANYWHERE)
                .toList();
        List<Fit> fits = (narrow.isEmpty() ? possible : narrow)
                .stream().map(model -> new Fit(model, Mistake.NONE)).toList();
        return simplest(fits).stream()
                .map(fit ->
                        answers.stream().allMatch(fit::explains) ? fit : new Fit(fit.model(), Mistake.OTHER_TIE_RULE))
                .toList();
    }

    /** Returns the rules under which, in some order, a model gives just these answers. */
    private static Set<Ties> tieRules(Model model, List<ReturnedAnswer> answers) {
        Map<ReturnedAnswer, List<Candidate>> ties = new LinkedHashMap<>();
        answers.forEach(answer -> ties.put(answer, model.tied(answer)));
        ties.values().removeIf(tied -> tied.size() < 2);
        Set<Ties> fitting = new HashSet<>();
        for (Comparator<Candidate> order : model.orders()) {
            ties.values().forEach(tied -> tied.sort(order));
            for (Ties rule : model.tieRules()) {
                if (!fitting.contains(rule)
                        && ties.entrySet().stream().allMatch(tie -> tie.getKey().is(rule.choose(tie.getValue())))) {
                    fitting.add(rule);
                }
            }
        }
        return fitting;
    }
}
