package dev.archery.benchmarks.report;

import dev.archery.benchmarks.entrant.ClassCheck;
import dev.archery.benchmarks.entrant.ClassicEntrant;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.entrant.Finding.Status;
import dev.archery.benchmarks.jmh.Change;
import dev.archery.benchmarks.jmh.Timing;
import dev.archery.benchmarks.workload.BoardClass;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** How the entrants did on one class of boards, and the order that this puts them in. */
public record ClassResult(ClassCheck check, Map<Entrant, Timing> timings) {
    BoardClass boardClass() {
        return check.boardClass();
    }

    Timing timing(Entrant entrant) {
        return Objects.requireNonNull(timings.get(entrant.on(boardClass())));
    }

    ClassResult only(Predicate<Entrant> wanted) {
        Map<Entrant, Timing> some = new LinkedHashMap<>(timings);
        some.keySet().removeIf(wanted.negate());
        return new ClassResult(check, some);
    }

    boolean isHeuristic(Entrant entrant) {
        return check.findings(entrant.on(boardClass())).stream()
                .anyMatch(finding -> finding.status() == Status.GUESSED || finding.status() == Status.STOPPED);
    }

    /** A heuristic and the floor do not do the same job as the others. */
    boolean isExact(Entrant entrant) {
        return !entrant.id().equals(ClassicEntrant.FLOOR) && !isHeuristic(entrant);
    }

    List<Entrant> bestFirst() {
        return bestFirst(timings.keySet(), List.of(this));
    }

    /**
     * Orders entrants by how many others beat them. Each pair is judged on the boards that both tried, since a slow
     * entrant stops early and so meets fewer hard boards.
     */
    static List<Entrant> bestFirst(Collection<Entrant> entrants, List<ClassResult> classes) {
        return entrants.stream()
                .sorted(Comparator.comparingLong(entrant -> entrants.stream()
                        .filter(rival -> losesTo(entrant, rival, classes))
                        .count()))
                .toList();
    }

    private static boolean losesTo(Entrant entrant, Entrant rival, List<ClassResult> classes) {
        double moreSolved = 0;
        double logOfSpeed = 0;
        for (ClassResult result : classes) {
            moreSolved += result.timing(entrant).solvedShareBeyond(result.timing(rival));
            logOfSpeed += Math.log(
                    Change.of(result.timing(rival), result.timing(entrant)).ratio());
        }
        return moreSolved == 0 ? logOfSpeed < 0 : moreSolved < 0;
    }

    /** Returns the first entrant that solved a board, and an exact one if there is any. */
    Optional<Entrant> best() {
        return bestFirst().stream()
                .filter(entrant -> timing(entrant).solved() > 0)
                .min(Comparator.comparing(entrant -> !isExact(entrant)));
    }

    /** Returns the best exact entrant, and those that solved as much and were not shown to be slower. */
    List<Entrant> leaders() {
        return best().filter(this::isExact).map(this::timing).stream()
                .flatMap(best -> bestFirst().stream()
                        .filter(entrant -> isExact(entrant)
                                && timing(entrant).solved() > 0
                                && best.solvedShareBeyond(timing(entrant)) <= 0
                                && !Change.of(best, timing(entrant)).isSlower()))
                .toList();
    }

    /** Returns how many times as long as the best an entrant takes. */
    Optional<Double> relative(Entrant entrant) {
        return best().map(best -> Change.of(timing(entrant), timing(best)).ratio());
    }
}
