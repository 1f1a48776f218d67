package dev.archery.judge.hints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** All the choices of a solution but those that settle ties. */
record Model(Search search, Scoring scoring, boolean drawWins, Spare spare) {
    static Stream<Model> all() {
        return Arrays.stream(Search.values())
                .flatMap(search -> Arrays.stream(Scoring.values())
                        .flatMap(scoring -> Arrays.stream(Spare.values())
                                .flatMap(spare -> Stream.of(false, true)
                                        .map(drawWins -> new Model(search, scoring, drawWins, spare)))));
    }

    /** Returns the mistake of each choice, in the order in which they are best fixed. */
    List<Mistake> mistakes(Mistake ofTies) {
        return List.of(
                search.mistake,
                scoring.mistake,
                spare.mistake,
                ofTies,
                drawWins ? Mistake.DRAW_COUNTS_AS_WIN : Mistake.NONE);
    }

    /** Returns the placements with the top score, or none if it would answer {@code [-1]}. */
    List<Candidate> tied(Answer answer) {
        List<Candidate> tied = new ArrayList<>();
        for (List<Pick> equal : answer.ranked(search, scoring)) {
            if (!tied.isEmpty() || scoring.score(answer.input, equal.get(0)) < (drawWins ? 0 : 1)) {
                break;
            }
            equal.forEach(pick -> spare.addCandidates(answer.input, pick, tied));
        }
        return tied;
    }
}
