package dev.archery.testkit;

import dev.archery.Contest;
import dev.archery.GaveUpException;
import dev.archery.GaveUpException.Reason;
import java.util.Comparator;
import java.util.stream.IntStream;

/** The rules written out once more, so that a fault in the library's scoring or ordering cannot hide itself. */
final class LiteralRules {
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
        return IntStream.range(0, contest.rings())
                .boxed()
                .sorted(Comparator.<Integer>comparingLong(contest::value).thenComparing(Comparator.reverseOrder()))
                .mapToInt(ring -> ring)
                .toArray();
    }
}
