package dev.archery.benchmarks.report;

import dev.archery.benchmarks.entrant.ClassCheck;
import dev.archery.benchmarks.entrant.ClassicEntrant;
import dev.archery.benchmarks.entrant.Entrant;
import dev.archery.benchmarks.entrant.Finding.Status;
import dev.archery.benchmarks.jmh.Change;
import dev.archery.benchmarks.jmh.Timing;
import dev.archery.benchmarks.workload.BoardClass;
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
        return Objects.requireNonNull(timings.get(entrant));
    }

    ClassResult only(Predicate<Entrant> wanted) {
        Map<Entrant, Timing> some = new LinkedHashMap<>(timings);
        some.keySet().removeIf(wanted.negate());
        return new ClassResult(check, some);
    }

    /** A heuristic and the floor do not do the same job as the others. */
    boolean isExact(Entrant entrant) {
        return !entrant.id().equals(ClassicEntrant.FLOOR)
                && check.findings(entrant).stream().noneMatch(finding -> finding.status() == Status.GUESSED);
    }

    /** Orders by the share of boards solved, and then by speed beside the entrant that solved the most boards. */
    List<Entrant> bestFirst() {
        Optional<Timing> yardstick = timings.values().stream().max(Comparator.comparingInt(Timing::solved));
        return timings.keySet().stream()
                .sorted(Comparator.comparingDouble(
                                (Entrant entrant) -> -timing(entrant).solvedShare())
                        .thenComparingDouble(entrant -> Change.of(timing(entrant), yardstick.orElseThrow())
                                .ratio()))
                .toList();
    }

    /** Returns the first exact entrant, unless none solved a board. */
    Optional<Entrant> best() {
        return bestFirst().stream()
                .filter(entrant -> isExact(entrant) && timing(entrant).solved() > 0)
                .findFirst();
    }

    /** Returns the best entrant, and the exact ones that solved as much and were not shown to be slower. */
    List<Entrant> leaders() {
        return best().map(this::timing).stream()
                .flatMap(best -> bestFirst().stream()
                        .filter(entrant -> isExact(entrant)
                                && timing(entrant).solvedShare() >= best.solvedShare()
                                && !Change.of(best, timing(entrant)).isSlower()))
                .toList();
    }

    /** Returns how many times as long as the best an entrant takes. */
    Optional<Double> relative(Entrant entrant) {
        return best().map(best -> Change.of(timing(entrant), timing(best)).ratio());
    }
}
