package dev.archery.judge.hints;

import static dev.archery.judge.hints.Pick.ZERO_RING;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The orders in which searches find placements. */
final class Order {
    /** By the counts from the 10 ring down, as a search that concedes first finds them. */
    static final Comparator<int[]> FROM_THE_TOP = (shots, other) -> {
        int ring = 0;
        while (ring < ZERO_RING && shots[ring] == other[ring]) {
            ring++;
        }
        return shots[ring] - other[ring];
    };

    /** By the counts from the 0 ring up, as a loop over bit masks finds them. This is also the puzzle's own rule. */
    static final Comparator<int[]> FROM_THE_BOTTOM = (shots, other) -> {
        int ring = ZERO_RING;
        while (ring > 0 && shots[ring] == other[ring]) {
            ring--;
        }
        return shots[ring] - other[ring];
    };

    /** As a loop over the next ring to take finds them: a set comes before those that add to it. */
    private static final Comparator<int[]> BY_NEXT_RING = Comparator.<int[], int[]>comparing(
                    shots -> Arrays.copyOf(Arrays.copyOf(shots, ZERO_RING), ZERO_RING + 1), FROM_THE_TOP.reversed())
            .thenComparingInt(shots -> shots[ZERO_RING]);

    private static final Comparator<int[]> BY_SIZE = Comparator.comparingLong(Order::ringsHit);

    /** A breadth-first search finishes a placement on the level of the ring that gets its last arrow. */
    private static final Comparator<Candidate> BY_LEVEL =
            Comparator.comparingInt(candidate -> lowestHit(candidate.placed()));

    /** For a search that tries every count on each ring. */
    static final List<Comparator<Candidate>> OF_PLACEMENTS =
            bothWays(List.of(FROM_THE_TOP, FROM_THE_BOTTOM)).toList();

    /** For a search that takes or concedes each ring. */
    static final List<Comparator<Candidate>> OF_SETS = Stream.concat(
                    bothWays(List.of(
                            FROM_THE_TOP,
                            FROM_THE_BOTTOM,
                            BY_NEXT_RING,
                            BY_SIZE.thenComparing(FROM_THE_TOP),
                            BY_SIZE.thenComparing(FROM_THE_TOP.reversed()),
                            BY_SIZE.thenComparing(FROM_THE_BOTTOM),
                            BY_SIZE.thenComparing(FROM_THE_BOTTOM.reversed()))),
                    bothWays(List.of(FROM_THE_TOP)).map(BY_LEVEL::thenComparing))
            .toList();

    private Order() {}

    private static Stream<Comparator<Candidate>> bothWays(List<Comparator<int[]>> orders) {
        return orders.stream()
                .flatMap(order -> Stream.of(order, order.reversed()))
                .map(order -> Comparator.comparing(Candidate::searched, order));
    }

    static int lowestHit(int[] shots) {
        int ring = ZERO_RING;
        while (ring > 0 && shots[ring] == 0) {
            ring--;
        }
        return ring;
    }

    static long ringsHit(int[] shots) {
        long hit = 0;
        for (int count : shots) {
            hit += Integer.signum(count);
        }
        return hit;
    }
}
