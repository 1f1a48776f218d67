package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import java.util.Arrays;

/** The rules written out once more, so that a fault in the library's scoring or ordering cannot hide itself. */
final class LiteralRules {
    private static final int PLACE_BITS = 20;

    private LiteralRules() {}

    static void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new GaveUpException(Reason.INTERRUPTED, "the search was interrupted");
        }
    }

    /** Returns what one ring adds to Ryan's margin. */
    static long margin(Contest contest, int ring, long shots) {
        if (shots > contest.hits(ring)) {
            return contest.value(ring);
        }
        return contest.hits(ring) > 0 ? -contest.value(ring) : 0;
    }

    /** Returns the rings from the lowest up. Of two with equal values, the one listed later is lower. */
    static int[] lowestFirst(Contest contest) {
        // A value is below 2^42 and a ring's place below 2^20, so both fit in one key.
        int last = contest.rings() - 1;
        long[] keys = new long[contest.rings()];
        Arrays.setAll(keys, ring -> contest.value(ring) << PLACE_BITS | (last - ring));
        Arrays.sort(keys);
        int[] rings = new int[keys.length];
        Arrays.setAll(rings, place -> last - (int) (keys[place] & ((1 << PLACE_BITS) - 1)));
        return rings;
    }
}
