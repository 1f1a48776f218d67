package dev.archery.judge.cases;

import static dev.archery.judge.cases.Analysis.ZERO_RING;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Properties of an input that bring out a fault. Their inputs take turns in this order. */
enum Trait {
    /** Any input, so the very smallest. */
    SMALLEST,
    /** The 0 ring gets more arrows than it takes to win it. These are all dear, so slow solutions must meet one early. */
    OVERFLOWING_ZERO_RING,
    /** Lost or drawn at best. */
    UNWINNABLE,
    TIED,
    SPARE_ARROWS,
    /** A tie that comes out the other way if it is judged before the spare arrows are placed. */
    TIED_UNTIL_THE_SPARE_ARROWS,
    /** A tie that the lowest ring hit does not decide. */
    TIED_ON_THE_LOWEST_RING_TOO,
    /** A tie that a sum of arrows weighted by ring gets wrong. */
    TIED_AGAINST_A_WEIGHTED_SUM,
    /** A tie whose winner is not the last that a search from the 10 ring down finds. */
    TIED_AND_FOUND_EARLY,
    BEATS_GREEDY_BY_VALUE,
    BEATS_GREEDY_BY_RATIO,
    ALL_ON_ONE_RING,
    /** Ryan has spare arrows, but too few to outshoot Apeach on the 0 ring. */
    SPARE_ARROWS_THAT_TAKE_NOTHING;

    /** The puzzle has only two unwinnable inputs. */
    boolean isRare() {
        return this == UNWINNABLE;
    }

    boolean holdsFor(Analysis input) {
        long[] best = input.best();
        long spare = best[ZERO_RING];
        return switch (this) {
            case SMALLEST -> true;
            case OVERFLOWING_ZERO_RING -> spare > input.contest().hits(ZERO_RING) + 1;
            case UNWINNABLE -> input.margin() <= 0;
            case TIED -> !input.rivals().isEmpty();
            case SPARE_ARROWS -> spare > 0;
            case TIED_UNTIL_THE_SPARE_ARROWS ->
                spare > 0 && input.rivals().stream().anyMatch(rival -> winsWithoutTheZeroRing(rival, best));
            case TIED_ON_THE_LOWEST_RING_TOO ->
                input.rivals().stream().anyMatch(rival -> agreeUpToTheLowestHit(rival, best));
            case TIED_AGAINST_A_WEIGHTED_SUM -> input.rivals().stream().anyMatch(rival -> weight(rival) > weight(best));
            case TIED_AND_FOUND_EARLY -> input.rivals().stream().anyMatch(rival -> Arrays.compare(rival, best) < 0);
            case BEATS_GREEDY_BY_VALUE -> input.greedyMargin(false) < input.margin();
            case BEATS_GREEDY_BY_RATIO -> input.greedyMargin(true) < input.margin();
            case ALL_ON_ONE_RING ->
                IntStream.rangeClosed(0, ZERO_RING)
                        .anyMatch(ring -> input.contest().hits(ring)
                                == Math.max(2, input.contest().arrows()));
            case SPARE_ARROWS_THAT_TAKE_NOTHING ->
                spare > 0 && spare <= input.contest().hits(ZERO_RING);
        };
    }

    private static boolean winsWithoutTheZeroRing(long[] rival, long[] best) {
        int ring = ZERO_RING - 1;
        while (ring > 0 && rival[ring] == best[ring]) {
            ring--;
        }
        return rival[ring] > best[ring];
    }

    private static boolean agreeUpToTheLowestHit(long[] rival, long[] best) {
        int ring = ZERO_RING;
        while (best[ring] == 0) {
            ring--;
        }
        return rival[ring] == best[ring];
    }

    private static long weight(long[] shots) {
        return IntStream.range(0, shots.length)
                .mapToLong(ring -> ring * shots[ring])
                .sum();
    }
}
