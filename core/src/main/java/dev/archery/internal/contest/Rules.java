package dev.archery.internal.contest;

import dev.archery.Contest;
import dev.archery.Outcome;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The limits, the scoring of one ring and the result ordering, for every kind of contest. */
public final class Rules {
    public static final int CLASSIC_RINGS = 11;
    public static final int MAX_RINGS = 1_000_000;
    /** The limit of a ring's value, and of its hit count. */
    public static final long MAX_COUNT = 1_000_000_000_000L;

    public static final long MAX_ARROWS = 1_000_000_000_000_000_000L;

    private static final int INDEX_BITS = 20;
    private static final int LAST_INDEX = (1 << INDEX_BITS) - 1;

    private Rules() {}

    /** Refuses the first number that is out of range, by its array's name. The least is not above 0. */
    public static void requireInRange(long[] numbers, String name, long min, long max, String range) {
        // No number exceeds the union of all their bits, and a loop without an exit is vectorised.
        long union = 0;
        for (long number : numbers) {
            union |= number;
        }
        for (int at = 0; (union < 0 || union > max) && at < numbers.length; at++) {
            if (numbers[at] < min || numbers[at] > max) {
                throw new IllegalArgumentException(name + "[" + at + "] must be " + range + ", not " + numbers[at]);
            }
        }
    }

    /** Returns what one ring adds to Ryan's margin. It has no branch, since who takes a ring is unpredictable. */
    static long margin(long value, long hits, long shots) {
        long ryanTakes = (hits - shots) >> 63;
        long apeachHit = -hits >> 63;
        return (value & ryanTakes) - (value & apeachHit & ~ryanTakes);
    }

    /** Returns what taking a ring adds to the margin, in place of conceding it. */
    public static long gain(Contest contest, int ring) {
        return contest.hits(ring) > 0 ? 2 * contest.value(ring) : contest.value(ring);
    }

    /** Packs a ring's value and index into a number that is smaller for the lower ring, and never equal. */
    private static long height(long value, int ring) {
        return (value << INDEX_BITS) | (LAST_INDEX - ring);
    }

    /** Implements {@link Contest#ordering}. */
    public static int compare(Contest contest, Outcome left, Outcome right) {
        Placement first = placementIn(contest, left);
        Placement second = placementIn(contest, right);
        if (first.margin() != second.margin()) {
            return Long.compare(first.margin(), second.margin());
        }
        long lowestDifference = Long.MAX_VALUE;
        int result = 0;
        for (int ring = 0; ring < contest.rings(); ring++) {
            long height = height(contest.value(ring), ring);
            if (first.shots(ring) != second.shots(ring) && height < lowestDifference) {
                lowestDifference = height;
                result = Long.compare(first.shots(ring), second.shots(ring));
            }
        }
        return result;
    }

    private static Placement placementIn(Contest contest, Outcome outcome) {
        Placement placement = (Placement) outcome;
        if (!placement.contest().equals(contest)) {
            throw new IllegalArgumentException("the outcome belongs to another contest: " + placement.contest());
        }
        return placement;
    }

    /** Lists a number for each ring, but not a million of them in a log line. */
    public static String abridge(int rings, IntToLongFunction number) {
        int shown = Math.min(rings, 64);
        return IntStream.range(0, shown)
                .mapToObj(ring -> Long.toString(number.applyAsLong(ring)))
                .collect(Collectors.joining(",", "[", shown < rings ? ",... " + rings + " in all]" : "]"));
    }
}
