package dev.archery.judge.hints;

import static dev.archery.judge.hints.Pick.ZERO_RING;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a solution chooses between equal scores.
 *
 * @param isEarly whether it compares before the spare arrows are placed
 * @param replaces takes a rival and the best so far
 */
record Ties(Mistake mistake, boolean isEarly, BiPredicate<Candidate, Candidate> replaces) {
    private static final List<Ties> OF_ANY_SEARCH = Stream.of(
                    Stream.of(
                            new Ties(Mistake.FIRST_OR_LAST_TIE, false, (rival, kept) -> false),
                            new Ties(Mistake.FIRST_OR_LAST_TIE, false, (rival, kept) -> true)),
                    by(Mistake.NONE, Order.FROM_THE_BOTTOM),
                    by(Mistake.COMPARISON_FROM_THE_WRONG_END, Order.FROM_THE_TOP),
                    by(Mistake.COMPARISON_FROM_THE_WRONG_END, Order.FROM_THE_TOP.reversed()),
                    by(Mistake.COMPARISON_REVERSED, Order.FROM_THE_BOTTOM.reversed()),
                    atAnyTime(Mistake.COMPARISON_DOES_NOT_STOP, Ties::hasMoreSomewhere),
                    by(Mistake.LOWEST_RING_ONLY, Comparator.comparingInt(Order::lowestHit)),
                    by(
                            Mistake.LOWEST_RING_ONLY,
                            Comparator.comparingInt(Order::lowestHit)
                                    .thenComparingInt(shots -> shots[Order.lowestHit(shots)])),
                    by(Mistake.WEIGHTED_SUM, weighing(ring -> ring)),
                    by(Mistake.WEIGHTED_SUM, weighing(ring -> ring * ring)),
                    by(Mistake.WEIGHTED_SUM, weighing(ring -> 1 << ring)))
            .flatMap(Function.identity())
            .toList();

    /** A search that tries every count on each ring has no spare arrows to place later. */
    static final List<Ties> OF_PLACEMENTS =
            OF_ANY_SEARCH.stream().filter(rule -> !rule.isEarly).toList();

    /** One that takes or concedes each ring may also go by the size of its set. */
    static final List<Ties> OF_SETS = Stream.concat(
                    OF_ANY_SEARCH.stream(), by(Mistake.WEIGHTED_SUM, Comparator.comparingLong(Order::ringsHit)))
            .toList();

    /** Takes the candidates in the order in which they are found. */
    int[] choose(List<Candidate> tied) {
        Candidate kept = tied.get(0);
        for (Candidate rival : tied.subList(1, tied.size())) {
            kept = replaces.test(rival, kept) ? rival : kept;
        }
        return kept.placed();
    }

    /** With {@code >}, and with {@code >=}. */
    private static Stream<Ties> by(Mistake mistake, Comparator<int[]> rule) {
        return Stream.concat(
                atAnyTime(mistake, (rival, kept) -> rule.compare(rival, kept) > 0),
                atAnyTime(mistake, (rival, kept) -> rule.compare(rival, kept) >= 0));
    }

    /** A rule may be applied once the spare arrows are placed, or while the rival lacks them, or both do. */
    private static Stream<Ties> atAnyTime(Mistake mistake, BiPredicate<int[], int[]> rule) {
        Mistake ifEarly = mistake == Mistake.NONE ? Mistake.TIES_BEFORE_SPARE_ARROWS : mistake;
        return Stream.of(
                new Ties(mistake, false, (rival, kept) -> rule.test(rival.placed(), kept.placed())),
                new Ties(ifEarly, true, (rival, kept) -> rule.test(rival.searched(), kept.placed())),
                new Ties(ifEarly, true, (rival, kept) -> rule.test(rival.searched(), kept.searched())));
    }

    private static boolean hasMoreSomewhere(int[] shots, int[] other) {
        return IntStream.rangeClosed(0, ZERO_RING).anyMatch(ring -> shots[ring] > other[ring]);
    }

    private static Comparator<int[]> weighing(IntUnaryOperator weight) {
        return Comparator.comparingInt(shots -> IntStream.rangeClosed(0, ZERO_RING)
                .map(ring -> weight.applyAsInt(ring) * shots[ring])
                .sum());
    }
}
