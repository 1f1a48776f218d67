package dev.archery.judge.hints;

import dev.archery.Contest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a solution returned for an input. */
final class ReturnedAnswer {
    final Contest input;
    private final List<Long> returned;

    /** The same, with each count that no model gives brought into the range of an int. */
    private final int[] got;

    private final Map<List<Enum<?>>, Collection<List<Pick>>> ranked = new HashMap<>();

    ReturnedAnswer(Contest input, List<Long> got) {
        this.input = input;
        returned = got;
        this.got = got.stream()
                .mapToInt(count -> (int) Math.max(-2, Math.min(count, 99)))
                .toArray();
    }

    boolean is(int[] shots) {
        return Arrays.equals(got, shots);
    }

    /** Takes a placement with the same margin. */
    boolean losesTieTo(int[] shots) {
        return Order.FROM_THE_BOTTOM.compare(shots, got) > 0;
    }

    boolean isSameAs(ReturnedAnswer other) {
        return returned.equals(other.returned);
    }

    boolean isBlank() {
        return Arrays.stream(got).allMatch(count -> count <= 0) && !is(new int[] {-1});
    }

    /** Returns the sets of a search, grouped by falling score. Many models share them. */
    Collection<List<Pick>> ranked(Searching search, Scoring scoring) {
        return ranked.computeIfAbsent(List.of(search, scoring), key -> {
            Map<Long, List<Pick>> byScore = new HashMap<>();
            for (Pick pick : search.picks(input)) {
                byScore.computeIfAbsent(-scoring.score(input, pick), score -> new ArrayList<>())
                        .add(pick);
            }
            return new TreeMap<>(byScore).values();
        });
    }
}
