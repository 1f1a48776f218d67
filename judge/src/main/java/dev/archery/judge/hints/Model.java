package dev.archery.judge.hints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** All the choices of a solution but those that settle ties. */
record Model(Searching search, Scoring scoring, Spare spare, NoWin noWin) {
    static final List<Model> FEWEST_MISTAKES_FIRST = Arrays.stream(Searching.values())
            .flatMap(search -> Arrays.stream(Scoring.values())
                    .flatMap(scoring -> Arrays.stream(Spare.values())
                            .flatMap(spare -> Arrays.stream(NoWin.values())
                                    .map(noWin -> new Model(search, scoring, spare, noWin)))))
            .sorted(Comparator.comparingInt(
                    model -> model.mistakes(Mistake.NONE).size()))
            .toList();

    /** Returns them in the order in which they are best fixed. */
    List<Mistake> mistakes(Mistake ofTies) {
        List<Mistake> mistakes =
                new ArrayList<>(List.of(search.mistake, scoring.mistake, spare.mistake, ofTies, noWin.mistake));
        mistakes.removeIf(Mistake.NONE::equals);
        return mistakes;
    }

    /** Returns the orders in which it may find its placements. */
    List<Comparator<Candidate>> orders() {
        return spare.isAnywhere() ? Order.OF_PLACEMENTS : Order.OF_SETS;
    }

    /** Returns the rules by which it may choose between them. */
    List<Ties> tieRules() {
        return spare.isAnywhere() ? Ties.OF_PLACEMENTS : Ties.OF_SETS;
    }

    /** Returns whether some way to settle ties would give this answer. */
    boolean allows(ReturnedAnswer answer) {
        List<Candidate> tied = tied(answer);
        return tied.isEmpty()
                ? noWin.isGivenBy(answer)
                : tied.stream().anyMatch(candidate -> answer.is(candidate.placed()));
    }

    /** Returns whether the right rule would have chosen another placement than an answer that this model allows. */
    boolean needsAWrongTieRule(ReturnedAnswer answer) {
        List<Candidate> tied = tied(answer);
        // A model may place the spare arrows of one set in several ways, of which the solution need have found only
        // one.
        return tied.stream()
                .filter(rival -> answer.losesTieTo(rival.placed()))
                .anyMatch(rival -> tied.stream()
                        .filter(way -> Arrays.equals(way.searched(), rival.searched()))
                        .allMatch(way -> answer.losesTieTo(way.placed())));
    }

    /** Returns the placements with the top score, or none if it finds no win. */
    List<Candidate> tied(ReturnedAnswer answer) {
        List<Candidate> tied = new ArrayList<>();
        for (List<Pick> equal : answer.ranked(search, scoring)) {
            if (!tied.isEmpty() || !noWin.takesForAWin(answer.input, scoring.score(answer.input, equal.get(0)))) {
                break;
            }
            for (Pick set : equal) {
                search.waysToPay(answer.input, set).forEach(pick -> spare.addCandidates(answer.input, pick, tied));
            }
        }
        return tied;
    }
}
