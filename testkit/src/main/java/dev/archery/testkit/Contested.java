package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The rings on which an answer is most likely to be wrong: the worst buys that it takes, and the best that it concedes.
 * They make a board that is small enough for the reference. A greedy answer is consistent with itself, so no {@link
 * Relation} shows it to be wrong.
 */
final class Contested {
    private static final int RINGS_A_SIDE = 30;

    private final Contest whole;
    private final long[] shots;
    private final int[] rings;

    Contested(Contest whole, Outcome answer) {
        this.whole = whole;
        shots = answer.shots();
        Comparator<Integer> worstFirst = Comparator.comparingDouble(this::gainForAnArrow);
        IntStream spareArrows = IntStream.of(LiteralRules.lowestFirst(whole)[0]);
        rings = IntStream.concat(
                        spareArrows, IntStream.concat(first(true, worstFirst), first(false, worstFirst.reversed())))
                .distinct()
                .sorted()
                .toArray();
    }

    private double gainForAnArrow(int ring) {
        long toWin = whole.hits(ring) + 1;
        return (double) (LiteralRules.margin(whole, ring, toWin) - LiteralRules.margin(whole, ring, 0)) / toWin;
    }

    private IntStream first(boolean taken, Comparator<Integer> order) {
        return IntStream.range(0, shots.length)
                .filter(ring -> (shots[ring] > whole.hits(ring)) == taken)
                .boxed()
                .sorted(order)
                .limit(RINGS_A_SIDE)
                .mapToInt(ring -> ring);
    }

    /** Returns these rings, with the arrows that the answer has on them. */
    Contest board() {
        return Contest.of(
                Arrays.stream(rings).mapToLong(whole::value).toArray(),
                Arrays.stream(rings).mapToLong(whole::hits).toArray(),
                Arrays.stream(rings).mapToLong(ring -> shots[ring]).sum());
    }

    /** Returns the answer, with those arrows placed as an outcome of {@link #board} has them. */
    Outcome answerWith(Outcome part) {
        long[] changed = shots.clone();
        long[] placed = part.shots();
        for (int i = 0; i < rings.length; i++) {
            changed[rings[i]] = placed[i];
        }
        return whole.score(changed);
    }
}
