package dev.archery.cli.pack;

import dev.archery.Effort;
import dev.archery.GaveUpException;
import dev.archery.SearchResult;
import dev.archery.knapsack.Packing;
import java.util.List;
import java.util.Optional;

/**
 * What a {@link Request} came to.
 *
 * @param list the proved choices, best first, or if there is none, the best that was found
 * @param setback why the search stopped short. Without one, a list that is shorter than was asked for holds all choices
 */
record Choices(List<Packing> list, Optional<GaveUpException> setback, List<Effort> efforts) implements SearchResult {
    static final Choices NONE = new Choices(List.of(), Optional.empty(), List.of());

    /** Takes the attempts at each rank, of which all but the last are optimal. */
    static Choices of(List<Packing> attempts) {
        Packing last = attempts.get(attempts.size() - 1);
        boolean isLastListed = last.hasChoice() && (last.isProved() || attempts.size() == 1);
        return new Choices(
                attempts.subList(0, attempts.size() - (isLastListed ? 0 : 1)),
                last.setback(),
                attempts.stream().flatMap(attempt -> attempt.efforts().stream()).toList());
    }

    @Override
    public long bound() {
        return list.stream().findFirst().orElseThrow().bound();
    }

    /** Returns how many are known to be at the top of the ranking. */
    long proved() {
        return list.isEmpty() || list.get(0).isProved() ? list.size() : 0;
    }
}
