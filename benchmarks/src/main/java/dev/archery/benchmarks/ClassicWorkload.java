package dev.archery.benchmarks;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.testkit.Contests;
import dev.archery.testkit.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** The classic inputs that are timed, and the check that every entrant is right on them. */
final class ClassicWorkload {
    /** Far more than a branch predictor can learn. */
    static final int SIZE = 16_384;

    private static final long SEED = 92342;

    private ClassicWorkload() {}

    /** Returns a sample of the whole space, in random order. */
    static List<Contest> contests() {
        List<Contest> all = Contests.classic();
        return new Random(SEED)
                .ints(0, all.size())
                .distinct()
                .limit(SIZE)
                .mapToObj(all::get)
                .toList();
    }

    static int[] info(Contest contest) {
        return IntStream.range(0, contest.rings())
                .map(ring -> (int) contest.hits(ring))
                .toArray();
    }

    /** Returns a line for each entrant that disagrees with the reference. */
    static List<String> disagreements(Map<String, ClassicEntrant> entrants) {
        List<Contest> contests = contests();
        List<String> found = new ArrayList<>();
        entrants.forEach((name, entrant) -> {
            if (!name.equals(ClassicEntrant.FLOOR)) {
                contests.stream()
                        .flatMap(contest -> fault(entrant, contest).stream())
                        .findFirst()
                        .ifPresent(fault -> found.add(name + " disagrees with the reference on " + fault));
            }
        });
        return found;
    }

    private static Optional<String> fault(ClassicEntrant entrant, Contest contest) {
        Outcome best = Reference.plain().solve(contest);
        String expected = Arrays.toString(best.shots());
        String actual;
        try {
            Object answer = entrant.answer((int) contest.arrows(), info(contest));
            if (answer instanceof int[] puzzleAnswer) {
                actual = Arrays.toString(puzzleAnswer);
                expected = best.wins() ? expected : "[-1]";
            } else {
                actual = Arrays.toString((long[]) answer);
            }
        } catch (RuntimeException e) {
            actual = e.toString();
        }
        return actual.equals(expected)
                ? Optional.empty()
                : Optional.of("n=" + contest.arrows() + ", info=" + Arrays.toString(info(contest)) + ": expected "
                        + expected + ", got " + actual);
    }
}
