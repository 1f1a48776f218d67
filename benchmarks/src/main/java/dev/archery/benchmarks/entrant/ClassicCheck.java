package dev.archery.benchmarks.entrant;

import dev.archery.Contest;
import dev.archery.Outcome;
import dev.archery.benchmarks.workload.ClassicWorkload;
import dev.archery.testkit.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Checks that entrants are right on the classic inputs that are timed. */
public final class ClassicCheck {
    private ClassicCheck() {}

    /** Returns a line for each entrant that disagrees with the reference. */
    public static List<String> disagreements(Collection<String> names) {
        List<Contest> contests = ClassicWorkload.contests();
        List<String> found = new ArrayList<>();
        names.forEach(name -> {
            ClassicEntrant entrant = ClassicEntrant.named(name);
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
            Object answer = entrant.answer((int) contest.arrows(), ClassicWorkload.info(contest));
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
                : Optional.of("n=" + contest.arrows() + ", info=" + Arrays.toString(ClassicWorkload.info(contest))
                        + ": expected " + expected + ", got " + actual);
    }
}
