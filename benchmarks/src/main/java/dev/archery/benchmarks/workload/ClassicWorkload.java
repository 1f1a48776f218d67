package dev.archery.benchmarks.workload;

import dev.archery.Contest;
import dev.archery.testkit.Contests;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The classic inputs that are timed. */
public final class ClassicWorkload {
    /** Far more than a branch predictor can learn. */
    public static final int SIZE = 16_384;

    private static final long SEED = 92342;

    private ClassicWorkload() {}

    /** Returns a sample of the whole space, in random order. */
    public static List<Contest> contests() {
        List<Contest> all = Contests.classic();
        return new Random(SEED)
                .ints(0, all.size())
                .distinct()
                .limit(SIZE)
                .mapToObj(all::get)
                .toList();
    }

    public static int[] info(Contest contest) {
        return IntStream.range(0, contest.rings())
                .map(ring -> (int) contest.hits(ring))
                .toArray();
    }
}
